import { defineMessages } from "@/lib/contracts/define-messages";

export const warningMessages = defineMessages({
  en: {
    toCheck: (count: number) => `${count.toLocaleString("en")} ${count === 1 ? "article" : "articles"} to check`,
    inPreview: "Among the first results, these differ from their source. The report will list any others.",
    inReport: "These differ from their source. Open one to put it right, or correct the source and import it again.",
    source: "In the source",
    article: "In the article",
    nothing: "Nothing",
    kinds: {
      priceMissing: "A price is missing from the article.",
      phoneMissing: "A phone number is missing from the article.",
      textMissing: "Some of the text is missing from the article.",
      tableUnread: "A table could not be read with certainty. Check that each value is in the right place.",
      formulaUnread: "A formula could not be read in full.",
      hiddenLeftOut: "Hidden or deleted text was left out. Visitors will not see it.",
    },
    exclude: "Paths to leave out (optional)",
    excludeHint: "One a line. Each takes all that lies under it, and * stands for any text. Syncs leave them out too.",
    excludeFilesHint: "One file or folder a line. * stands for any text.",
  },
  zh: {
    toCheck: (count: number) => `${count} 篇文章需要核对`,
    inPreview: "前几条结果中，以下内容与来源不一致。其余的会在导入报告中列出。",
    inReport: "以下内容与来源不一致。可以打开文章修改，或改好来源后重新导入。",
    source: "来源中的内容",
    article: "文章中的内容",
    nothing: "无",
    kinds: {
      priceMissing: "文章中缺少一个价格。",
      phoneMissing: "文章中缺少一个电话号码。",
      textMissing: "文章中缺少部分文字。",
      tableUnread: "有一个表格未能准确读取，请核对各项数值的位置。",
      formulaUnread: "有一个公式未能完整读取。",
      hiddenLeftOut: "隐藏或已删除的文字未导入，访客不会看到。",
    },
    exclude: "要排除的路径（选填）",
    excludeHint: "每行一个，其下的页面一并排除，* 代表任意文字。以后同步时同样排除。",
    excludeFilesHint: "每行一个文件或文件夹，* 代表任意文字。",
  },
});
