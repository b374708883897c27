import type { Proposed } from "./check/check-answer";

const MARK = /\s*[[【]\^?s?(\d{1,4}(?:\s*[,，]\s*\d{1,4})*)[\]】]/gi;
const CITED_RUN = /[^\n]*?(?:\s*[[【]\^?s?\d[\d,， ]*[\]】][.。!！]?)+|[^\n]+/gi;
const LIST_KEYS = ["sentences", "answer", "parts"];
const TEXT_KEYS = ["text", "sentence", "answer", "content", "reply"];
const CITE_KEYS = ["cites", "cite", "citations", "sources", "source", "ids"];
const MOST_SENTENCES = 8;
const MOST_CHARACTERS = 4_000;

/** An answer's sentences, in the shape asked for or in one that models fall into, such as prose with [3] in it. */
export function proposedSentences(input: Record<string, unknown>): Proposed[] {
  const list = LIST_KEYS.map((key) => asList(input[key])).find(Boolean) ?? [input];
  return list.slice(0, MOST_SENTENCES).flatMap(fromItem).slice(0, MOST_SENTENCES);
}

function fromItem(item: unknown): Proposed[] {
  if (typeof item === "number") return [{ text: "", cites: [item] }];
  if (typeof item === "string") return fromProse(item);
  const fields = (item ?? {}) as Record<string, unknown>;
  const text = TEXT_KEYS.map((key) => fields[key]).find((value) => typeof value === "string") ?? "";
  const cites = numbersIn(JSON.stringify(CITE_KEYS.map((key) => fields[key])));
  return cites.length > 0 ? [{ text: text.slice(0, MOST_CHARACTERS).replace(MARK, ""), cites }] : fromProse(text);
}

function fromProse(prose: string): Proposed[] {
  const runs =
    prose
      .slice(0, MOST_CHARACTERS)
      .replace(/[^\S\n]+/g, " ")
      .match(CITED_RUN) ?? [];
  return runs
    .map((run) => ({ text: run.replace(MARK, "").trim(), cites: numbersIn(run.match(MARK)?.join() ?? "") }))
    .filter(({ text, cites }) => text || cites.length > 0);
}

/** Small models put a list inside a string. */
function asList(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return value;
  if (typeof value !== "string" || !value.startsWith("[{")) return undefined;
  try {
    return JSON.parse(value) as unknown[];
  } catch {
    return undefined;
  }
}

function numbersIn(text: string): number[] {
  return [...new Set(text.match(/-?\d+/g)?.map(Number))].slice(0, MOST_SENTENCES);
}
