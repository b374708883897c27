import { defineMessages } from "@/lib/contracts/define-messages";

const articles = (count: number): string => (count === 1 ? "1 article" : `${count.toLocaleString("en")} articles`);

export const sourceMessages = defineMessages({
  en: {
    conflictLabels: { before: "Only here", after: "Only at the source" },
    goneUnedited: "It is gone or empty at the source. The assistant answers from it until you delete it.",
    allGone: "For all that are gone from the source:",
    keepAll: "Keep them all",
    deleteAll: "Delete them all",
    replaces: "What this upload replaces",
    replacesHint: "It has the name of an earlier upload. To keep both, discard it and upload it under another name.",
    changed: (count: number) => `It changes ${articles(count)}. Earlier text stays in the history.`,
    missing: (count: number) => `It no longer has ${articles(count)}, which will be offered for removal.`,
    replaceLabels: { before: "Now", after: "After the import" },
    from: (name: string) => `From ${name}`,
    more: (count: number) => `And ${count.toLocaleString("en")} more.`,
    waiting: "The site has asked for a pause. The import goes on by itself at",
  },
  zh: {
    conflictLabels: { before: "仅这里有", after: "仅来源有" },
    goneUnedited: "来源中已没有它，或内容已清空。删除之前，助手仍会用它回答。",
    allGone: "对来源中已没有的全部文章：",
    keepAll: "全部保留",
    deleteAll: "全部删除",
    replaces: "这次上传会替换的内容",
    replacesHint: "它与之前上传的文件同名。如果两份都要保留，请放弃这次导入，改名后再上传。",
    changed: (count) => `将改动 ${count} 篇文章，原来的内容会留在历史版本中。`,
    missing: (count) => `有 ${count} 篇文章在这次上传中已不存在，将列为待移除。`,
    replaceLabels: { before: "现在", after: "导入之后" },
    from: (name) => `来自 ${name}`,
    more: (count) => `另有 ${count} 篇。`,
    waiting: "网站要求暂停读取，导入会自动继续，时间是",
  },
});
