import type { Passage } from "@/lib/search/library";
import { plainText } from "@/lib/search/plain-text";
import type { Span } from "@/lib/search/split-sentences";
import { citableHeadings, type Citable, citablesOf } from "./citable";
import { clip, estimateTokens } from "./estimate-tokens";

/** One line of a page as the model sees it. A table's header has no `citable`: it is quoted with its rows. */
export type Line = { span: Span; text: string; tokens: number; citable?: Citable };

const LONGEST_LINE = 500;
/** For its number and its line break. */
const OVERHEAD = 4;
const LINK = /(?<!!)\[([^\][]+)\]\((?:(?:mailto|tel):([^)?\s]+))?[^)]*\)/g;
const IMAGE = /!\[[^\]]*\]\([^)]*\)/g;

const known = new WeakMap<Passage, Line[]>();

/** A passage under its headings, with the header of its table or the line that introduces its list. */
export function linesOf(passage: Passage): Line[] {
  if (known.has(passage)) return known.get(passage)!;
  const { body } = passage.article;
  const lines = new Map<Span, Line>();
  const add = (span: Span, markdown: string, citable?: Citable): void => {
    const text = citable?.sentence.kind === "code" ? markdown : readable(markdown);
    const shown = clip(citable?.sentence.kind === "heading" ? text.replace(/^(?!#)/, "#### ") : text, LONGEST_LINE);
    if (/[^\s|]/.test(shown) && !lines.has(span))
      lines.set(span, { span, text: shown, tokens: estimateTokens(shown) + OVERHEAD, citable });
  };
  for (const citable of [...citableHeadings(passage), ...citablesOf(passage)]) {
    const { start, end, lead } = citable.sentence;
    if (lead) add(lead, body.slice(lead.start, lead.end).replace(/\n[|:\s-]+$/, ""));
    add(citable.sentence, body.slice(start, end), citable);
  }
  known.set(passage, [...lines.values()]);
  return known.get(passage)!;
}

/** A link keeps its brackets, and the phone number or email address that its words may hide. */
function readable(markdown: string): string {
  const marked = (_: string, label: string, contact?: string): string =>
    contact && !/[@\d]/.test(label) ? `${label} (${contact})` : contact ? label : `[${label}]`;
  return plainText(markdown.replace(IMAGE, "").replace(LINK, marked));
}
