import { IMPORT_LIMITS } from "@/lib/contracts/imports";
import type { Text } from "@/lib/contracts/locale";

const { items, redirects, fetchSeconds, parseSeconds, runHours } = IMPORT_LIMITS;
const ITEMS = items.toLocaleString("en");
const text = (en: string, zh: string): Text => ({ en, zh });
const megabytes = (bytes: number): string => `${Math.round(bytes / 2 ** 20)} MB`;

/** Why something was skipped or removed, or an import failed. */
export const REASONS = {
  status: (code: number) => text(`The site answered with HTTP ${code}.`, `网站返回了 HTTP ${code}。`),
  askedToWait: (seconds: number) => {
    const [count, en, zh] = seconds > 5_400 ? [seconds / 3_600, "hours", "小时"] : [seconds / 60, "minutes", "分钟"];
    return text(
      `The site asked not to be read for ${Math.ceil(count)} ${en}. Try again after that.`,
      `网站要求 ${Math.ceil(count)} ${zh}内不要再读取，请到时再试。`,
    );
  },
  timedOut: text(`The site did not answer within ${fetchSeconds} seconds.`, `网站在 ${fetchSeconds} 秒内没有响应。`),
  tooManyRedirects: text(`It redirects more than ${redirects} times.`, `重定向超过 ${redirects} 次。`),
  leadsAway: (url: string) => text(`It redirects elsewhere, to ${url}`, `重定向到了范围之外的 ${url}`),
  robots: text("The site's robots.txt disallows it.", "网站的 robots.txt 不允许抓取。"),
  robotsUnread: (cause: Text) =>
    text(
      `${cause.en} Nothing is fetched until robots.txt can be.`,
      `${cause.zh}读不到 robots.txt 时不会抓取任何页面。`,
    ),
  excluded: text("It is on a path that you chose to leave out.", "它位于你选择排除的路径下。"),
  noindex: text("The page is marked noindex.", "页面标记了 noindex。"),
  listing: text("It is a listing of other pages, not an article.", "这是其他页面的列表，不是文章。"),
  notFoundPage: text("It is the site's “not found” page.", "这是网站的“页面不存在”提示页。"),
  needsScript: text(
    "The page is empty without JavaScript. Upload its content as files instead.",
    "不运行 JavaScript 时页面是空的。请改用文件上传它的内容。",
  ),
  samePage: (name: string) => text(`It is the same page as ${name}`, `与 ${name} 是同一个页面`),
  placeholder: text(
    "Several pages now show the same text, as during maintenance.",
    "多个页面显示了相同的内容，网站可能正在维护。",
  ),
  siteDown: text("The site stopped answering. Try again later.", "网站不再响应，请稍后再试。"),
  notSitemap: text(
    "It is named as a sitemap, but is no XML sitemap, list of addresses or feed.",
    "它被列为站点地图，但既不是 XML 站点地图，也不是网址列表或订阅源。",
  ),
  nothingListed: text("The sitemap or feed lists no page on this site.", "站点地图或订阅源中没有本站的页面。"),
  tooMany: text(`One import takes ${ITEMS} pages, files or rows at most.`, `一次最多导入 ${ITEMS} 个页面、文件或行。`),
  tooLong: text(`The import ran for over ${runHours} hours.`, `导入已超过 ${runHours} 小时。`),
  tooLarge: (bytes: number) =>
    text(`It is too large: the limit is ${megabytes(bytes)}.`, `超过了 ${megabytes(bytes)} 的上限。`),
  unpacksTooLarge: (bytes: number) =>
    text(`It unpacks to over the limit of ${megabytes(bytes)}.`, `解压后超过了 ${megabytes(bytes)} 的上限。`),
  tooSlow: text(`Reading it took over ${parseSeconds} seconds.`, `读取时间超过了 ${parseSeconds} 秒。`),
  tooHeavy: text("Reading it took too much memory. Split it up.", "读取时占用内存过多，请拆分后再试。"),
  articleTooLarge: text("An article may be 1 MB at most. Split it up.", "一篇文章最多 1 MB，请拆分。"),
  empty: text("It is empty: there is no text to import.", "内容为空，没有可导入的文字。"),
  damaged: text("It is damaged, or not the type that its name says.", "文件已损坏，或与扩展名不符。"),
  unsupported: text(
    "This type is not supported. Use Markdown, HTML, text, PDF, DOCX, CSV or XLSX.",
    "不支持这种类型。请使用 Markdown、HTML、文本、PDF、DOCX、CSV 或 XLSX。",
  ),
  oldOffice: text(
    "It is encrypted, or in an old Office format. Save it as DOCX or XLSX with no password.",
    "文件已加密，或是旧版 Office 格式。请另存为不带密码的 DOCX 或 XLSX。",
  ),
  zipEntry: text(
    "It could not be unpacked: the zip is damaged or encrypted, or not compressed with Deflate.",
    "无法解压：压缩包已损坏、已加密，或不是用 Deflate 方式压缩的。",
  ),
  encoding: text(
    "The text is not in UTF-8. Save it as UTF-8, or choose its encoding when importing.",
    "文字不是 UTF-8 编码。请另存为 UTF-8，或在导入时选择它的编码。",
  ),
  encryptedPdf: text("The PDF is encrypted. Save a copy with no password.", "PDF 已加密，请另存一份不带密码的。"),
  scannedPdf: text(
    "The PDF has no text that can be read: it is probably scanned. Run OCR on it first.",
    "PDF 中没有可读取的文字，可能是扫描件。请先做文字识别（OCR）。",
  ),
  frontMatterCode: text(
    "Its front matter is code. Use YAML, TOML or JSON.",
    "文件头是代码。请使用 YAML、TOML 或 JSON。",
  ),
  unknownColumns: (found: string) =>
    text(
      `Unknown columns: ${found}. Name two of them Question and Answer, or Title and Body.`,
      `无法识别的列：${found}。请把其中两列命名为“问题”和“答案”，或“标题”和“正文”。`,
    ),
  unusedColumns: (names: string) =>
    text(`Unknown or repeated columns were left out: ${names}.`, `以下列无法识别或重复，未导入：${names}。`),
  emptyCell: (column: string) => text(`The column “${column}” is empty.`, `“${column}”一列为空。`),
  badCell: (column: string, value: string) =>
    text(`The column “${column}” cannot hold “${value}”.`, `“${column}”一列不能是“${value}”。`),
  extraCells: text(
    "The row has more cells than the header. Put quotes around text that holds the separator.",
    "这一行的单元格比表头多。含有分隔符的文字请加上引号。",
  ),
  openQuote: text(
    "A quote in this row is not closed, so the rows that it runs over were not read either.",
    "这一行有引号没有闭合，被它包住的后续各行也未能读取。",
  ),
  repeatedRow: text("It repeats an earlier row.", "与前面的一行重复。"),
  alreadyHere: (slug: string) => text(`It is already here, as the article ${slug}.`, `已存在，即文章 ${slug}。`),
  edited: text(
    "It changed at the source, but the article was edited here. The edit was kept.",
    "来源已更新，但这篇文章在这里被编辑过，已保留编辑后的版本。",
  ),
  vanished: text("It is no longer in the file or folder.", "文件或文件夹里已没有这一项。"),
  offered: (cause: Text) =>
    text(
      `${cause.en} Its article is offered for removal, and stays until you decide.`,
      `${cause.zh.replace(/(?<!。)$/, "。")}对应的文章已列为待移除，在你决定之前仍会保留。`,
    ),
  editedAndGone: text(
    "It is gone from the source, but the article was edited here, so it was kept.",
    "来源中已没有此页，但这篇文章在这里被编辑过，因此保留。",
  ),
  deleted: text("Its article was deleted here, so it was not brought back.", "这篇文章已在这里删除，因此没有恢复。"),
  keptUnpublished: text("It stays unpublished, as it was set here.", "仍保持这里设置的未发布状态。"),
  cancelled: text("It was cancelled. What had been imported stays.", "已取消，已导入的内容会保留。"),
  stalled: text(
    "It failed several times in a row. The server's log has the cause.",
    "连续多次失败，原因见服务器日志。",
  ),
};
