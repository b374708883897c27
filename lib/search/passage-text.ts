import type { Passage } from "./library";
import { plainText } from "./plain-text";

/** A passage as the local models read it: under its title and headings, without Markdown. */
export function passageText({ article, headings, sentences }: Passage): string {
  const spans = new Set(sentences.flatMap((sentence) => (sentence.lead ? [sentence.lead, sentence] : sentence)));
  const text = [...spans].map(({ start, end }) => plainText(article.body.slice(start, end))).join(" ");
  return `${[...new Set([article.card.title, ...headings])].join(" › ")}: ${text}`;
}

export function textsToEmbed(passage: Passage): string[] {
  return [passageText(passage)];
}
