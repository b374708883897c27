import { defineMessages } from "@/lib/contracts/define-messages";

export const launcherMessages = defineMessages({
  en: {
    open: "Open chat",
    close: "Close chat",
    unread: (count: number) => `, ${count} unread`,
    failed: "Chat did not load. Try again",
  },
  zh: {
    open: "打开聊天",
    close: "关闭聊天",
    unread: (count: number) => `，${count} 条未读`,
    failed: "聊天加载失败，请重试",
  },
});
