import { Lexer, Parser, type Token, type Tokens, walkTokens } from "marked";
import { parseFragment, textOf } from "./html/parse-html";
import { toMarkdown } from "./html/to-markdown";

const CLOSING_TAG = /<\/([a-z][\w-]*)\s*>|<(br|hr|img)\b/gi;
const READ_WHOLE = /<(table|del|s|strike)\b|<\w[^<>]*(\bhidden\b|display:\s*none|line-through|\btab(s|list|panel)?\b)/i;
const CONTAINER_TAG = /<(\/?)(?:div|section|details|table|ul|del|s|strike)(?=[\s>])/gi;
const LONGEST_RUN = 400;

type Block = { block: Token; tags: Tokens.HTML[] };

/**
 * Articles show HTML as text, so each block that has some is rewritten as Markdown. A tag that is never closed, as in
 * "run init <folder>", is part of the wording.
 */
export function withoutHtml(markdown: string, url?: string): string {
  if (markdown.search(CLOSING_TAG) < 0) return markdown;
  const blocks = Lexer.lex(markdown).map((block) => ({ block, tags: htmlIn(block) }));
  const closed = new Set(blocks.flatMap(({ tags }) => tags.flatMap(({ raw }) => closedIn(raw))));
  const isMarkup = ({ raw }: Tokens.HTML): boolean => closed.has(/<\/?([\w-]+)/.exec(raw)?.[1]?.toLowerCase() ?? "");
  let plain = "";
  let from = 0;
  for (const run of runsOf(blocks)) {
    const { raw } = run[0]!.block;
    const start = markdown.indexOf(raw, from);
    if (start < 0) continue;
    const end = run.reduce((at, { block }) => Math.max(markdown.indexOf(block.raw, at), at) + block.raw.length, start);
    const tags = run.flatMap((one) => one.tags);
    for (const tag of tags) if (!isMarkup(tag)) tag.text = tag.text.replaceAll("<", "&lt;");
    const written = markdown.slice(start, end);
    plain += markdown.slice(from, start) + (tags.some(isMarkup) ? rewritten(run, written, url) : written);
    from = end;
  }
  return (plain + markdown.slice(from)).replace(/^\n+/, "").trimEnd();
}

export function titleWithoutHtml(title: string): string {
  return title.search(CLOSING_TAG) < 0 ? title : textOf(parseFragment(title.replace(/<br\b/gi, " $&")));
}

/** A hidden part, a set of tabs or a table may have blank lines and Markdown in it, and must still be read as one. */
function runsOf(blocks: Block[]): Block[][] {
  const runs: Block[][] = [];
  for (let at = 0; at < blocks.length;) {
    const { block } = blocks[at]!;
    const length =
      block.type === "html" && READ_WHOLE.test(block.raw) ? lengthOfRun(blocks.slice(at, at + LONGEST_RUN)) : 1;
    runs.push(blocks.slice(at, (at += length)));
  }
  return runs;
}

/** Up to where its elements are closed, and no more HTML follows. */
function lengthOfRun(blocks: Block[]): number {
  let [depth, length] = [0, 1];
  for (const [at, { block, tags }] of blocks.entries()) {
    if (block.type === "space") continue;
    if (depth <= 0 && block.type !== "html") break;
    for (const [, slash] of tags.flatMap(({ raw }) => [...raw.matchAll(CONTAINER_TAG)])) depth += slash ? -1 : 1;
    if (depth <= 0) length = at + 1;
  }
  return length;
}

function rewritten(run: Block[], written: string, url: string | undefined): string {
  const markdown = toMarkdown(parseFragment(Parser.parse(run.map(({ block }) => block))), url);
  return markdown && markdown + written.slice(written.trimEnd().length);
}

function htmlIn(block: Token): Tokens.HTML[] {
  const tags: Tokens.HTML[] = [];
  void walkTokens([block], (token) => {
    if (token.type === "html") tags.push(token as Tokens.HTML);
  });
  return tags;
}

function closedIn(html: string): string[] {
  return [...html.matchAll(CLOSING_TAG)].map(([, paired, single = ""]) => (paired ?? single).toLowerCase());
}
