import { oneLine } from "../text";

type TextItem = { str: string; x: number; y: number; width: number; fontSize: number };
export type PdfLine = { text: string; y: number; right: number; size: number };
export type PdfBlock = { text: string; isHeading: boolean };

const HAN_EDGE = /[\p{Script=Han}，。；：、！？（）《》“”]/u;
const LIST_ITEM = /^([•●▪*-]|\d{1,2}[.)、]|[QA问答][:：])/;
// Fonts map common characters to look-alike radicals and ligatures, which no question would match.
const LOOK_ALIKES = /[\u2f00-\u2fdf\uf900-\ufaff\ufb00-\ufb06]/g;

export function toLines(items: TextItem[]): PdfLine[] {
  const lines: PdfLine[] = [];
  for (const { str, x, y, width, fontSize: size } of items.filter(({ str }) => str !== "")) {
    const line = lines.at(-1);
    if (line && Math.abs(line.y - y) < line.size / 2) {
      Object.assign(line, { text: line.text + (x - line.right > size / 4 ? " " : "") + str, right: x + width });
    } else lines.push({ text: str, y, right: x + width, size });
  }
  return lines
    .map((line) => ({ ...line, text: oneLine(line.text).replace(LOOK_ALIKES, (letter) => letter.normalize("NFKC")) }))
    .filter(({ text }) => text);
}

/** A PDF has lines, not paragraphs. They are joined again so that a quote is a whole sentence. */
export function toBlocks(lines: PdfLine[]): PdfBlock[] {
  const bodySize = usualSize(lines);
  const margin = lines.reduce((widest, { right }) => Math.max(widest, right), 0);
  const blocks: PdfBlock[] = [];
  lines.forEach((line, index) => {
    const above = lines[index - 1];
    const block = blocks.at(-1);
    if (block && above && continues(above, line, margin)) block.text = joinLines(block.text, line.text);
    else blocks.push({ text: line.text, isHeading: line.size > bodySize * 1.15 });
  });
  return blocks;
}

function continues(above: PdfLine, line: PdfLine, margin: number): boolean {
  if (Math.abs(above.size - line.size) > 0.5 || above.y - line.y > line.size * 2.2) return false;
  if (LIST_ITEM.test(line.text) || /[.!?。！？]$/.test(above.text)) return false;
  const isFull = above.right > margin * 0.85 && above.right > line.size * 25;
  return isFull || /^\p{Ll}/u.test(line.text);
}

function joinLines(before: string, after: string): string {
  const isTight = before.endsWith("-") || HAN_EDGE.test(before.slice(-1) + after.slice(0, 1));
  return before + (isTight ? "" : " ") + after;
}

function usualSize(lines: PdfLine[]): number {
  const characters = new Map<number, number>();
  for (const { size, text } of lines) characters.set(size, (characters.get(size) ?? 0) + text.length);
  return [...characters].sort((one, other) => other[1] - one[1])[0]?.[0] ?? 0;
}
