import { defineMessages } from "@/lib/contracts/define-messages";

export const widgetPageMessages = defineMessages({
  en: { title: "Chat", needsScript: "This chat needs JavaScript. Switch it on and reload the page." },
  zh: { title: "在线咨询", needsScript: "聊天需要 JavaScript，请启用后刷新页面。" },
});
