import { defineMessages } from "@/lib/contracts/define-messages";

export const playgroundMessages = defineMessages({
  en: {
    title: "Playground",
    description: "Ask as a visitor would. These chats stay out of the queue and the figures.",
    question: "Your question",
    send: "Send",
    restart: "New conversation",
    transcript: "Conversation",
    empty: "Ask something",
    emptyHint: "Try one that your site answers, one that it does not, and one that needs a person.",
    trace: "How it got there",
    showTrace: "Show its trace",
    noTrace: "Each reply's trace appears here.",
  },
  zh: {
    title: "试问",
    description: "像访客一样提问。这些对话不会进入待办，也不计入统计。",
    question: "你的问题",
    send: "发送",
    restart: "新对话",
    transcript: "对话",
    empty: "问点什么吧",
    emptyHint: "可以试三种：网站写过的、没写过的，以及需要真人答复的。",
    trace: "处理过程",
    showTrace: "查看处理过程",
    noTrace: "每条回复的处理过程会显示在这里。",
  },
});
