import { Lexer, Parser, type Token, type Tokens, walkTokens } from "marked";
import { parseFragment, textOf } from "./html/parse-html";
import { toMarkdown } from "./html/to-markdown";

const CLOSING_TAG = /<\/([a-z][\w-]*)\s*>|<(br|hr|img)\b/gi;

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
  for (const { block, tags } of blocks) {
    const start = markdown.indexOf(block.raw, from);
    if (start < 0) continue;
    for (const tag of tags) if (!isMarkup(tag)) tag.text = tag.text.replaceAll("<", "&lt;");
    plain += markdown.slice(from, start) + (tags.some(isMarkup) ? rewritten(block, url) : block.raw);
    from = start + block.raw.length;
  }
  return (plain + markdown.slice(from)).replace(/^\n+/, "").trimEnd();
}

export function titleWithoutHtml(title: string): string {
  return title.search(CLOSING_TAG) < 0 ? title : textOf(parseFragment(title.replace(/<br\b/gi, " $&")));
}

function rewritten(block: Token, url: string | undefined): string {
  const markdown = toMarkdown(parseFragment(Parser.parse([block])), url);
  return markdown && markdown + block.raw.slice(block.raw.trimEnd().length);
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
