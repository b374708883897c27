import { extractTextItems, getDocumentProxy, getMeta } from "unpdf";
import { packagePath } from "@/lib/config/package-path";
import { REASONS } from "../reasons";
import { Refusal } from "../refusal";
import { oneLine } from "../text";
import { escapeText } from "./html/to-markdown";
import { type PdfLine, toBlocks, toLines } from "./pdf-layout";
import { readsAsTitle } from "./read-plain-text";

const PAGE_NUMBER = /^[-–—\s]*(page\s*|第\s*)?\d+(\s*(\/|of)\s*\d+|\s*页.{0,10})?[-–—\s]*$/i;
const MADE_UP_TITLE = /^(untitled|anonymous|about:|microsoft |\(anonymous|无标题|未命名)|\.\w{3,4}$/i;

export async function readPdf(bytes: Uint8Array): Promise<{ title: string; body: string }> {
  // Without the character maps, Chinese in a font that is named but not embedded reads as nothing.
  const options = { verbosity: 0, cMapUrl: `${packagePath("dist", "cmaps")}/`, cMapPacked: true };
  const pdf = await getDocumentProxy(new Uint8Array(bytes), options).catch((error: Error) => {
    throw new Refusal(error.name === "PasswordException" ? REASONS.encryptedPdf : REASONS.damaged);
  });
  try {
    const blocks = toBlocks(withoutMargins((await extractTextItems(pdf)).items.map(toLines)));
    const [first, second] = blocks;
    if (!first) throw new Refusal(REASONS.scannedPdf);
    const stated = oneLine(String((await getMeta(pdf)).info.Title ?? ""));
    const given = MADE_UP_TITLE.test(stated) ? "" : stated;
    const opensWithTitle = second && readsAsTitle(first.text) && (first.isHeading || !given || given === first.text);
    const body = blocks
      .slice(opensWithTitle ? 1 : 0)
      .map(({ text, isHeading }) => (isHeading ? "## " : "") + escapeText(text).replace(/^[•●▪]\s*/, "- "));
    return { title: opensWithTitle ? first.text : given, body: body.join("\n\n") };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

/** Page numbers, and a header or footer that most pages repeat. */
function withoutMargins(pages: PdfLine[][]): PdfLine[] {
  const edges = pages.map((lines) => new Set([lines[0], lines.at(-1)]));
  const repeats = new Map<string | undefined, number>();
  for (const line of edges.flatMap((edge) => [...edge])) repeats.set(line?.text, (repeats.get(line?.text) ?? 0) + 1);
  const isMargin = ({ text }: PdfLine): boolean =>
    (pages.length > 1 && PAGE_NUMBER.test(text)) || (repeats.get(text) ?? 0) > Math.max(2, pages.length / 2);
  return pages.flatMap((lines, page) => lines.filter((line) => !(edges[page]?.has(line) && isMargin(line))));
}
