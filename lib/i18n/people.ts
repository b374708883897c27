import { defineMessages } from "@/lib/contracts/define-messages";

export const peopleMessages = defineMessages({
  en: {
    title: "People",
    description: "Grouped by the contact that they gave. Visitors who gave none are listed on their own.",
    search: "Search a name, or part of a contact",
    empty: "Nobody yet",
    emptyHint: "People appear here once they chat, book a call-back or leave a message.",
    noMatch: "Nobody matches",
    noMatchHint: "Try a name, or at least three characters of an email, phone number or WeChat ID.",
    visitor: (code: string) => `Visitor ${code}`,
    waiting: "Waiting",
    conversations: (count: number) => (count === 1 ? "1 conversation" : `${count} conversations`),
    bookings: (count: number) => (count === 1 ? "1 booking" : `${count} bookings`),
    leads: (count: number) => (count === 1 ? "1 message left" : `${count} messages left`),
  },
  zh: {
    title: "联系人",
    description: "按访客留下的联系方式归类；没留联系方式的访客单独列出。",
    search: "搜索姓名或部分联系方式",
    empty: "还没有联系人",
    emptyHint: "有人聊天、预约回电或留言后，就会出现在这里。",
    noMatch: "没有匹配的联系人",
    noMatchHint: "试试姓名，或邮箱、电话、微信号中的至少三个字符。",
    visitor: (code) => `访客 ${code}`,
    waiting: "等待中",
    conversations: (count) => `${count} 段对话`,
    bookings: (count) => `${count} 个回电预约`,
    leads: (count) => `${count} 条留言`,
  },
});
