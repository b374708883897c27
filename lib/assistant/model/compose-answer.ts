import type { Citation } from "@/lib/contracts/chat";
import { quote, type Quoted } from "../quoting/quote";
import { escapeMarkdown } from "../templates";
import type { Checked } from "./check/check-answer";
import type { Source } from "./source";

export type Composed = { text: string; citations: Citation[] };

/** Kept sentences as plain text, and the site's own words for the others. Undefined when nothing is left. */
export function composeAnswer(checked: Checked[]): Composed | undefined {
  const standing = checked.filter(({ verdict }) => verdict !== "dropped");
  if (standing.length === 0) return undefined;
  const citations = quotesOf(standing.flatMap(({ sources }) => sources));
  const isWorded = standing.some(({ verdict }) => verdict === "kept");
  const blocks = isWorded ? wordedBlocks(standing) : citations.map(({ text }) => text);
  return { text: [...new Set(blocks)].join("\n\n"), citations: citations.flatMap((quoted) => quoted.citations) };
}

/** Beside the model's wording, the site's is set as a quotation. A translation always has its original under it. */
function wordedBlocks(standing: Checked[]): string[] {
  const quoted = new Set<Source["sentence"]>();
  return standing.flatMap(({ text, verdict, sources, isTranslation }) => {
    const unquoted = sources.filter(({ sentence }) => !quoted.has(sentence));
    // What has been quoted is not worded again, however often the model cites it.
    if (verdict === "kept" && !isTranslation) return unquoted.length > 0 ? [escapeMarkdown(text)] : [];
    for (const { sentence } of unquoted) quoted.add(sentence);
    const quotations = quotesOf(unquoted).map((one) => one.text.replace(/^/gm, "> "));
    return verdict === "kept" ? [escapeMarkdown(text), ...quotations] : quotations;
  });
}

function quotesOf(sources: Source[]): Quoted[] {
  return [...new Set(sources.map(({ article }) => article))].map((article) => {
    const own = sources.filter((source) => source.article === article);
    return quote(
      article,
      own.map(({ sentence }) => sentence),
    );
  });
}
