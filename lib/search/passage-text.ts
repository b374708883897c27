import type { Sentence } from "./cut-passages";
import type { Passage } from "./library";
import { plainText } from "./plain-text";

/** A passage, or some of it, as the local models read it: under its title and headings, without Markdown. */
export function passageText({ article, headings, sentences }: Passage, part: Sentence[] = sentences): string {
  const lines = new Set(part.flatMap((sentence) => linesOf(sentence, article.body)));
  return `${[...new Set([article.card.title, ...headings.slice(-2)])].join(" - ")}: ${[...lines].join(" ")}`;
}

/** A firm's own page may give a different fact in each sentence. A post keeps to its subject for a passage. */
export function textsToEmbed(passage: Passage): string[] {
  if (passage.article.card.kind === "post") return [passageText(passage)];
  return passage.sentences.map((sentence) => passageText(passage, [sentence]));
}

function linesOf({ start, end, kind, lead }: Sentence, body: string): string[] {
  const own = body.slice(start, end);
  const leading = lead ? body.slice(lead.start, lead.end) : "";
  if (kind !== "row") return [leading, own].filter(Boolean).map((line) => closed(bare(line)));
  const names = cellsOf(leading.split("\n")[0]!);
  const cells = cellsOf(own).map((cell, at) => cell && (names[at] ? `${names[at]}: ${cell}` : cell));
  return [closed(cells.filter(Boolean).join(", "))];
}

function cellsOf(row: string): string[] {
  return row
    .replace(/^\||\|\s*$/g, "")
    .split(/(?<!\\)\|/)
    .map(bare);
}

function bare(markdown: string): string {
  return plainText(markdown.replace(/^(?:[-*+•]|#+)\s+/, "")).replace(/\s+/g, " ");
}

/** Items and labels would otherwise run into one another. */
function closed(line: string): string {
  return /[\p{L}\p{N})）]$/u.test(line) ? `${line}.` : line;
}
