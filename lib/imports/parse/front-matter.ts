import matter from "gray-matter";
import { parse as parseToml } from "smol-toml";
import { REASONS } from "../reasons";
import { Refusal } from "../refusal";
import { clip, oneLine } from "../text";
import { FILE_REASONS } from "./file-reasons";

type ParserError = Error & { mark?: { line: number }; line?: number };

/** Keys are in lower case. `head` is the text that they were read from. */
export type FrontMatter = { fields: Record<string, unknown>; head: string; body: string };

// gray-matter evaluates a block that opens with "---js", so it is only ever given an opening that is written here.
// The options object turns its cache off.
const parseYaml = (head: string): unknown => matter(`---\n${head}\n---`, {}).data;

const FORMS: [RegExp, (head: string) => unknown][] = [
  [/^\s*---[ \t]*(?:ya?ml)?[ \t]*\n(.*?)(?<=\n)(?:---|\.\.\.)[ \t]*(?:\n|$)/s, parseYaml],
  [/^\s*(?:\+\+\+|---toml)[ \t]*\n(.*?)(?<=\n)(?:\+\+\+|---)[ \t]*(?:\n|$)/s, parseToml],
  [/^\s*---json[ \t]*\n(.*?)\n---[ \t]*(?:\n|$)/s, JSON.parse],
  [/^\s*(\{\s*"[^\n]*\}|\{\s*".*?\n\})[ \t]*(?:\n|$)/s, JSON.parse],
  // Hexo needs no opening line, and writes JSON without its braces.
  [/^(?:;;;\n)?("\w+"\s*:.*?)\n;;;[ \t]*(?:\n|$)/s, (head) => JSON.parse(`{${head}}`)],
  [/^((?:title|layout|date): .*\n(?:(?:[\w-]+:|[ -] ).*\n)*)---[ \t]*(?:\n|$)/, parseYaml],
];

export function splitFrontMatter(text: string): FrontMatter {
  if (/^\s*---[ \t]*(js|javascript|coffee\w*|cson)\b/i.test(text)) throw new Refusal(REASONS.frontMatterCode);
  for (const [form, parse] of FORMS) {
    const [whole, head = ""] = form.exec(text) ?? [];
    if (!whole) continue;
    const data = parseOrRefuse(parse, head);
    // Prose between two rules is not front matter.
    if (typeof data !== "object" || Array.isArray(data)) break;
    const fields = Object.entries(data ?? {}).map(([key, value]) => [key.toLowerCase(), value]);
    return { fields: Object.fromEntries(fields), head, body: text.slice(whole.length) };
  }
  return { fields: {}, head: "", body: text };
}

function parseOrRefuse(parse: (head: string) => unknown, head: string): unknown {
  try {
    return parse(head);
  } catch (error) {
    throw new Refusal(FILE_REASONS.frontMatter(faultyLine(error as ParserError, head)));
  }
}

/** Each parser has its own way of saying where it gave up, and words it for programmers. */
function faultyLine({ mark, line, message }: ParserError, head: string): string | undefined {
  const position = /position (\d+)/.exec(message)?.[1];
  const number = mark?.line ?? line ?? (position && head.slice(0, Number(position)).split("\n").length);
  return number ? clip(head.split("\n").slice(0, number).findLast(oneLine)?.trim() ?? "", 80) : undefined;
}
