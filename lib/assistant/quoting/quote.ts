import type { Citation } from "@/lib/contracts/chat";
import type { Sentence } from "@/lib/search/cut-passages";
import type { Article } from "@/lib/search/library";
import { plainText } from "@/lib/search/plain-text";
import type { Span } from "@/lib/search/split-sentences";

export const LONGEST_ANSWER = 600;

/** `length` is that of the text, code and tables aside. */
export type Quoted = { text: string; citations: Citation[]; length: number };

type Run = Span & { kind: Sentence["kind"] };

const LINK = /(!?)\[([^\][]*)\]\(\s*<?([^\s)>]*)>?(?:\s+"[^"]*")?\s*\)/g;
const REFERENCE_LINK = /(?<![\w\]])\[([^\][`]+)\]\[[^\]]*\]/g;
const BULLET = /^[-*+] +/;
const INLINE_CODE = /(`[^`\n]*`)/;

/** Sentences of one article as the visitor sees them, with a citation for each unbroken run. */
export function quote({ card, body, isFact }: Article, sentences: Sentence[]): Quoted {
  const runs = runsOf(body, sentences);
  const shown = runs.map((run) => {
    const text = slice(body, run);
    if (run.kind === "heading") return bold(plainText(text.replace(/^#+|\s#+$/g, "")));
    return run.kind === "code" ? fenced(text) : displayed(text, card.url);
  });
  // One item out of a list is no list.
  if (runs.length === 1 && !shown[0]!.includes("\n")) shown[0] = shown[0]!.replace(BULLET, "");
  const text = shown.map((part, at) => (at === 0 ? part : separator(runs[at - 1]!, runs[at]!) + part)).join("");
  const label = isFact ? `${bold(card.title)}\n\n` : "";
  const page = isFact
    ? { slug: null, url: null }
    : { slug: card.slug, url: card.url, ...(card.date && { date: card.date }) };
  return {
    text: label + text,
    citations: joinAdjacent(body, runs, () => true).map((run) => ({
      ...page,
      title: card.title,
      quote: slice(body, run),
    })),
    length: proseLength(label + text),
  };
}

/** The length of an answer, code and tables aside. */
export function proseLength(markdown: string): number {
  return markdown.replace(/^(`{3,}|~{3,})[^]*?^\s*\1|^.*\|.*\r?\n[|: \t-]+(?:\r?\n.*\|.*)+/gm, "").trim().length;
}

/** As many of the sentences as fit, taken in the order given. */
export function sentencesThatFit(article: Article, wanted: Sentence[], room: number): Sentence[] {
  const taken: Sentence[] = [];
  for (const sentence of new Set(wanted)) {
    if (taken.length > 0 && quote(article, [...taken, sentence]).length > room) break;
    taken.push(sentence);
  }
  // A long sentence may leave no room for its introduction.
  return quote(article, taken).length > LONGEST_ANSWER ? taken.map((one) => ({ ...one, lead: undefined })) : taken;
}

function runsOf(body: string, sentences: Sentence[]): Run[] {
  const spans = new Map<number, Run>();
  for (const { start, end, kind, lead } of sentences) {
    if (lead) spans.set(lead.start, { start: lead.start, end: lead.end, kind: kind === "row" ? "row" : "prose" });
    spans.set(start, { start, end, kind });
  }
  const inOrder = [...spans.values()].sort((one, other) => one.start - other.start);
  return joinAdjacent(body, inOrder, (one, other) => one.kind === other.kind && one.kind !== "heading");
}

function joinAdjacent(body: string, runs: Run[], mayJoin: (one: Run, other: Run) => boolean): Run[] {
  const joined: Run[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    const isAdjacent = last && run.start - last.end <= 12 && body.slice(last.end, run.start).trim() === "";
    if (isAdjacent && mayJoin(last, run)) last.end = run.end;
    else joined.push({ ...run });
  }
  return joined;
}

function separator(one: Run, other: Run): string {
  return one.kind === other.kind && (one.kind === "row" || one.kind === "item") ? "\n" : "\n\n";
}

/** A relative link is relative to its article, not to the page that the widget is on. Images are left out. */
function displayed(markdown: string, articleUrl: string): string {
  const relink = (_: string, image: string, label: string, target: string): string => {
    const address = URL.parse(target, articleUrl)?.href ?? "";
    const isUsable = !image && /^(?:https?|mailto|tel):/.test(address) && !/^[^:]*\.mdx?(?:#|$)/.test(target);
    const link = `[${label}](${address})`;
    return isUsable && markdown.length + address.length - target.length <= LONGEST_ANSWER ? link : label;
  };
  const parts = markdown.split(INLINE_CODE);
  const linked = markdown
    .replace(REFERENCE_LINK, "$1")
    .replace(LINK, (whole, image: string, label: string, target: string) =>
      parts.some((part, at) => at % 2 === 1 && part.includes(whole)) ? whole : relink(whole, image, label, target),
    );
  return linked.length > LONGEST_ANSWER && !markdown.includes("|") ? markdown.replace(LINK, "$2") : linked;
}

/** A piece of a long code block lacks one fence or both. */
function fenced(code: string): string {
  const fence = /^(?:`{3,}|~{3,})/.exec(code)?.[0] ?? /(?:`{3,}|~{3,})$/.exec(code)?.[0] ?? "```";
  const opened = code.startsWith(fence) ? code : `${fence}\n${code}`;
  return opened.endsWith(fence) && opened !== fence ? opened : `${opened}\n${fence}`;
}

function bold(text: string): string {
  return `**${text.replace(/[\\*_`[\]<]/g, "\\$&")}**`;
}

function slice(body: string, { start, end }: Span): string {
  return body.slice(start, end);
}
