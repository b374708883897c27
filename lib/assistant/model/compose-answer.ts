import type { Citation } from "@/lib/contracts/chat";
import { escapeMarkdown } from "@/lib/i18n/say";
import type { Sentence } from "@/lib/search/cut-passages";
import { plainText } from "@/lib/search/plain-text";
import { quote, type Quoted } from "../quoting/quote";
import type { Checked } from "./check/check-answer";
import { type Citable, surroundingsOf, textOf } from "./citable";

export type Composed = { text: string; citations: Citation[] };

const LEANS_BACK =
  /^(?:(?:it|its|this|that|these|those|they|their|he|she|but|then|also|otherwise|however|yes|no)\b|[它他她该此这其但(（]|然后|否则|是的|不[,，.。])/i;
const IS_SENTENCE = /[.!?。！？]\W*$|^.{60}/;

/** Kept sentences as plain text, and the site's own words for the others. Undefined when nothing is left. */
export function composeAnswer(checked: Checked[]): Composed | undefined {
  const standing = checked.filter(({ verdict }) => verdict !== "dropped");
  if (standing.length === 0) return undefined;
  const quoted = new Set(standing.flatMap((one) => (one.verdict === "kept" ? [] : one.sources.flatMap(wholeOf))));
  // What is quoted is not worded as well, however often the model cites it.
  const shown = standing.filter(
    (one) => one.verdict !== "kept" || one.isTranslation || one.sources.some(({ sentence }) => !quoted.has(sentence)),
  );
  const quotes = quotesOf(standing.flatMap(({ sources }) => sources));
  const blocks = shown.some(({ verdict }) => verdict === "kept") ? wordedBlocks(shown) : quotes.map(({ text }) => text);
  return { text: [...new Set(blocks)].join("\n\n"), citations: quotes.flatMap(({ citations }) => citations) };
}

/** Beside the model's wording, the site's is set as a quotation. A translation always has its original under it. */
function wordedBlocks(shown: Checked[]): string[] {
  const done = new Set<Sentence>();
  const blocks: string[] = [];
  let waiting: Citable[] = [];
  for (const [at, { text, verdict, sources, isTranslation }] of shown.entries()) {
    if (verdict === "kept") blocks.push(escapeMarkdown(text));
    if (verdict !== "kept" || isTranslation) waiting.push(...sources);
    // Quotes in a row are set together, so that rows share their header and items their lead-in.
    if (shown[at + 1]?.verdict === "replaced") continue;
    blocks.push(...quotesOf(waiting, done).map((one) => one.text.replace(/^/gm, "> ")));
    waiting = [];
  }
  return blocks;
}

function quotesOf(sources: Citable[], done = new Set<Sentence>()): Quoted[] {
  return [...new Set(sources.map(({ article }) => article))].flatMap((article) => {
    const own = sources.filter((source) => source.article === article && !done.has(source.sentence));
    const lines = [...new Set(own.flatMap(wholeOf))].filter((line) => !done.has(line));
    for (const line of lines) done.add(line);
    return lines.length > 0 ? quote(article, lines) : [];
  });
}

/** A line with what it cannot be read without: its labels, its heading, what "it" stands for, what it introduces. */
function wholeOf({ article, sentence }: Pick<Citable, "article" | "sentence">): Sentence[] {
  const { headings, labels, previous, next } = surroundingsOf({ article, sentence });
  const seen = (line?: Sentence): string => plainText(textOf(article, line));
  const [text, heading] = [seen(sentence), headings.at(-1)];
  if (sentence.kind === "heading" || /[:：]$/.test(text)) return [sentence, ...(next ? [next] : [])];
  if (sentence.kind === "row" || sentence.kind === "code") return [...labels, sentence];
  const isFragment = !IS_SENTENCE.test(text);
  const isNamedAbove =
    isFragment && sentence.kind === "prose" && /^\D{1,40}$/.test(seen(previous)) && !IS_SENTENCE.test(seen(previous));
  if (previous && (LEANS_BACK.test(text) || isNamedAbove) && !labels.includes(previous))
    return [...wholeOf({ article, sentence: previous }).slice(-3), sentence];
  const needsHeading = (isFragment || LEANS_BACK.test(text)) && labels.length === 0;
  return [...(heading && needsHeading ? [heading] : []), ...labels, sentence];
}
