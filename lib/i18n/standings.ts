import { defineMessages } from "@/lib/contracts/define-messages";

export const standingMessages = defineMessages({
  en: {
    title: "Standing",
    description:
      "Your own pages outrank posts. A post is shown with its date, and a past event is never offered as current.",
    standings: { own: "Own page", post: "Post", past: "Past event" },
    workedOut: "Worked out from its address, date and markup.",
    correctedPage: "Corrected for this page.",
    correctedPath: (path: string) => `Corrected for everything under ${path}.`,
    appliesTo: "Apply to",
    thisPage: "This page only",
    under: (path: string) => `Everything under ${path}`,
    treatAs: "Treat as",
    correct: "Correct",
    undo: "Undo",
    undoFor: (name: string) => `Undo the correction of ${name}`,
    corrections: (count: number) => (count > 0 ? `Corrections of standing (${count})` : "Corrections of standing"),
    correctionsHint:
      "If posts are taken for your own pages, or the other way round, correct a whole path here, or one page in its editor. The most specific correction wins.",
    path: "Path",
    onePage: (slug: string) => `The page ${slug}`,
  },
  zh: {
    title: "页面类型",
    description: "正式页面优先于博文。引用博文时会显示日期，已结束的活动不会被当作当前活动。",
    standings: { own: "正式页面", post: "博文或新闻", past: "已结束的活动" },
    workedOut: "根据网址、日期和页面标记自动判断。",
    correctedPage: "已单独更正此页面。",
    correctedPath: (path) => `已更正 ${path} 下的所有页面。`,
    appliesTo: "范围",
    thisPage: "仅此页面",
    under: (path) => `${path} 下的所有页面`,
    treatAs: "视为",
    correct: "更正",
    undo: "撤销",
    undoFor: (name) => `撤销对 ${name} 的更正`,
    corrections: (count) => (count > 0 ? `页面类型的更正（${count}）` : "页面类型的更正"),
    correctionsHint:
      "如果博文被当成了正式页面，或者相反，可以在这里更正整个路径，或在编辑页更正单个页面。以范围最小的更正为准。",
    path: "路径",
    onePage: (slug) => `页面 ${slug}`,
  },
});
