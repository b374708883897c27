import { defineMessages } from "@/lib/contracts/define-messages";

export const gapMessages = defineMessages({
  en: {
    title: "Gaps",
    description: "What visitors asked in the last 90 days that your site did not answer, most asked first.",
    visitors: (count: number): string => (count === 1 ? "visitor" : "visitors"),
    thumbsDown: (count: number) => (count === 1 ? "1 thumb down" : `${count} thumbs down`),
    alsoAsked: "Also asked as",
    openChat: "Latest chat",
    write: "Write the answer",
    improve: (title: string) => `Edit “${title}”`,
    dismiss: "Dismiss",
    empty: "No gaps",
    emptyHint:
      "When the assistant has to stop, or an answer gets a thumb down, the question appears here. Try one in the playground.",
    willAsk: "Saving asks this again:",
    asking: "Asking again…",
    closed: "The gap has closed. Visitors now get this answer:",
    stillOpen:
      "The gap is still open. Use the visitors' own words in the title or the text, and save again. For now they get:",
    backToGaps: "Back to gaps",
  },
  zh: {
    title: "内容缺口",
    description: "最近 90 天里访客问过、但网站没能回答的问题，按人数排序。",
    visitors: () => "位访客",
    thumbsDown: (count: number) => `${count} 次差评`,
    alsoAsked: "其他问法",
    openChat: "最近的对话",
    write: "写下答案",
    improve: (title: string) => `修改“${title}”`,
    dismiss: "忽略",
    empty: "没有缺口",
    emptyHint: "助手答不上来或回答收到差评时，问题会出现在这里。你也可以先去“试问”里问问看。",
    willAsk: "保存后会再问一次：",
    asking: "正在重新提问…",
    closed: "缺口已补上。访客现在会得到这个回答：",
    stillOpen: "缺口还没补上。请在标题或正文里用上访客的说法，再保存一次。目前访客会得到：",
    backToGaps: "返回内容缺口",
  },
});
