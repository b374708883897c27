import { defineMessages } from "@/lib/contracts/define-messages";

export const siteMessages = defineMessages({
  en: {
    untitled: "Help",
    articles: "Articles",
    allArticles: "All articles",
    nextPage: "More articles",
    callBack: "Request a call-back",
    headline: "How can we help?",
    lead: "Ask in the chat. It answers only from the articles here, and passes anything else to a person.",
    sample: "This is a sample site. The studio and its prices are made up.",
    openConsole: "Open the console",
    tryAsking: "Try asking",
    sampleQuestions: ["How much does a logo cost?", "Do you make mobile games?", "Can you give me a discount?"],
    empty: "No articles have been published yet.",
    emptyHint: "If this is your site, sign in to the console and import or write some.",
  },
  zh: {
    untitled: "帮助中心",
    articles: "文章",
    allArticles: "全部文章",
    nextPage: "更多文章",
    callBack: "预约回电",
    headline: "有什么可以帮你？",
    lead: "在聊天窗口里提问吧。助手只根据这里的文章回答，其余的会转给真人。",
    sample: "这是示例网站，工作室和价格都是虚构的。",
    openConsole: "打开控制台",
    tryAsking: "试着问问",
    sampleQuestions: ["标志设计多少钱？", "你们做手机游戏吗？", "能给我打个折吗？"],
    empty: "还没有发布任何文章。",
    emptyHint: "如果这是你的网站，请登录控制台导入或撰写文章。",
  },
});
