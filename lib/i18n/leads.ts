import { defineMessages } from "@/lib/contracts/define-messages";

export const leadMessages = defineMessages({
  en: {
    title: "Messages left",
    description: "Reach each person at their contact, then mark the message handled.",
    search: "Search name, contact or message",
    statuses: { open: "Open", handled: "Handled" },
    message: "Message",
    bookingId: "Booking ID",
    aboutBooking: "About a booking",
    openBooking: "Open the booking",
    markHandled: "Mark handled",
    reopen: "Reopen",
    noneOpen: "No open messages",
    noneOpenHint: "When the assistant cannot answer, it offers to take a message. Those messages arrive here.",
    showAll: "Show all messages",
  },
  zh: {
    title: "留言",
    description: "按留下的联系方式回复对方，然后标为已处理。",
    search: "搜索称呼、联系方式或留言",
    statuses: { open: "待处理", handled: "已处理" },
    message: "留言",
    bookingId: "预约编号",
    aboutBooking: "关于回电预约",
    openBooking: "查看预约",
    markHandled: "标为已处理",
    reopen: "重新打开",
    noneOpen: "没有待处理的留言",
    noneOpenHint: "助手答不了的时候会请访客留言，留言会出现在这里。",
    showAll: "查看全部留言",
  },
});
