import { oneLine } from "../../text";
import { escapeHtml } from "../escape-html";
import type { Sheet } from "./margins";
import { phrasesOf } from "./phrases";
import { type PdfPage, readDrawing } from "./read-drawing";
import type { Phrase } from "./shapes";
import { trueCharacters } from "./true-characters";

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** Text that does not run from left to right is taken line by line, as PDF.js gives it. */
export async function readSheet(page: PdfPage): Promise<Sheet> {
  const drawing = await readDrawing(page);
  const items = (await page.getTextContent()).items.filter((item) => "str" in item);
  page.cleanup();
  const text = trueCharacters(items.map(({ str, hasEOL }) => str + (hasEOL ? "\n" : "")).join(""));
  const { glyphs, rules, height } = drawing;
  const isPlaced = glyphs.length >= text.replace(/\s/g, "").length / 2 && !RIGHT_TO_LEFT.test(text);
  const isSideways = ({ transform: [across, up] }: (typeof items)[number]): boolean =>
    page.rotate % 180 === 0 ? Math.abs(across) < Math.abs(up) / 10 : Math.abs(up) < Math.abs(across) / 10;
  const sideways = items.filter((item) => item.str.trim() && isSideways(item)).map(({ str }) => trueCharacters(str));
  if (isPlaced) return { phrases: phrasesOf(drawing), rules, height, sideways };
  const lines = text.split("\n").map(oneLine).filter(Boolean);
  const size = Math.round(items.find(({ height }) => height > 0)?.height ?? 10);
  const phrases = lines.map((text, order): Phrase => {
    // Below the page, where no line is taken for its header or footer.
    const y = height + order * size * 1.2;
    return { text, html: escapeHtml(text), from: 0, to: (text.length * size) / 2, y, size, order, isBold: false };
  });
  return { phrases, rules: { across: [], down: [], dots: [] }, height, sideways: [] };
}
