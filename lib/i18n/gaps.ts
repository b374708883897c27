import { defineMessages } from "@/lib/contracts/define-messages";

/** For the article editor, when it is opened from Review. */
export const gapMessages = defineMessages({
  en: {
    title: "Review",
    willAsk: "Saving asks this again:",
    asking: "Asking again…",
    closed: "The gap has closed. Visitors now get this answer:",
    stillOpen:
      "The gap is still open. Use the visitors' own words in the title or the text, and save again. For now they get:",
    backToGaps: "Back to Review",
  },
  zh: {
    title: "回复审核",
    willAsk: "保存后会再问一次：",
    asking: "正在重新提问…",
    closed: "缺口已补上。访客现在会得到这个回答：",
    stillOpen: "缺口还没补上。请在标题或正文里用上访客的说法，再保存一次。目前访客会得到：",
    backToGaps: "返回回复审核",
  },
});
