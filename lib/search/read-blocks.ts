import type { Span } from "./split-sentences";

/** A Markdown parser's tokens carry no offsets, and a quote needs them; so the lines are read here. */
export type Block = Span &
  ({ kind: "heading"; level: number; text: string } | { kind: "prose" | "item" | "header" | "row" | "code" });

type Line = Span & { text: string };

/** Below "######": a bold line or a lone question serves as a heading on pages that have none. */
const INFORMAL_LEVEL = 7;
const LONGEST_CODE = 3_000;

const FENCE = /^(?:`{3,}(?!.*`)|~{3,})/;
const ITEM = /^(?:[-*+•]\s+|\d{1,3}[.)]\s+|\d{1,3}、)/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[|:\s-]+$/;
const NO_TEXT = /^(?:[-*_=\s]+|<[^>]*>|\[[^\]]+\]:\s+\S+|\[?!\[[^\]]*\]\([^)]*\)(?:\]\([^)]*\))?|\{%.*%\})$/;
const LABELLED = /^\**[^:：.。,，]{1,30}(?:：|:\**\s)/;

export function* readBlocks(body: string): Generator<Block> {
  const lines = linesOf(body);
  const textAt = (at: number): string => lines[at]?.text ?? "";
  for (let at = 0; at < lines.length; at++) {
    const { text, start, end } = lines[at]!;
    const hashes = /^#{1,6}(?=\s)/.exec(text)?.[0];
    const fence = FENCE.exec(text)?.[0];
    if (fence) {
      const first = at++;
      while (at < lines.length && !textAt(at).startsWith(fence)) at++;
      yield* codeBlocks(lines.slice(first, at + 1));
    } else if (hashes) {
      yield {
        kind: "heading",
        start,
        end,
        level: hashes.length,
        text: text.slice(hashes.length, 300).replace(/ #+$/, ""),
      };
    } else if (!text || (text.length < 1_000 && NO_TEXT.test(text))) {
      continue;
    } else if (text.includes("|") && TABLE_RULE.test(textAt(at + 1))) {
      yield { kind: "header", start, end: lines[++at]!.end };
      while (textAt(at + 1).includes("|")) yield { kind: "row", start: lines[++at]!.start, end: lines[at]!.end };
    } else if (text.length < 200 && !ITEM.test(text) && /^(?:={3,}|-{3,})$/.test(textAt(at + 1))) {
      yield { kind: "heading", start, end, level: textAt(++at).startsWith("=") ? 1 : 2, text };
    } else if (isInformalHeading(text, textAt(at + 1) || textAt(at + 2))) {
      yield { kind: "heading", start, end, level: INFORMAL_LEVEL, text };
    } else {
      while (runsOn(textAt(at), textAt(at + 1)) && !TABLE_RULE.test(textAt(at + 2))) at++;
      const quoteMark = /^(?:>\s*)*/.exec(text)![0].length;
      yield { kind: ITEM.test(text) ? "item" : "prose", start: start + quoteMark, end: lines[at]!.end };
    }
  }
}

function linesOf(body: string): Line[] {
  let offset = 0;
  return body.split("\n").map((line) => {
    const text = line.trim();
    const start = offset + line.length - line.trimStart().length;
    offset += line.length + 1;
    return { text, start, end: start + text.length };
  });
}

function* codeBlocks(lines: Line[]): Generator<Block> {
  let start = lines[0]!.start;
  for (const [at, line] of lines.entries()) {
    const next = lines[at + 1];
    if (next && next.end - start <= LONGEST_CODE) continue;
    yield { kind: "code", start, end: Math.min(line.end, start + LONGEST_CODE) };
    start = next?.start ?? 0;
  }
}

function isInformalHeading(text: string, following: string): boolean {
  if (text.length > 160 || !following || following.startsWith("#") || ITEM.test(text)) return false;
  const isLoneQuestion = /^[^.。!！]+[?？]\**$/.test(text) && !/[?？]\**$/.test(following);
  return isLoneQuestion || (/^\*\*[^*\d.。]+\*\*$/.test(text) && !/^\*\*[^*]+\*\*$/.test(following));
}

/** Whether a line break is only the wrapping of a paragraph. */
function runsOn(line: string, next: string): boolean {
  if (!next || /^[#>|]/.test(next) || FENCE.test(next) || ITEM.test(next) || LABELLED.test(next)) return false;
  if (/[.!?。！？:：]$/.test(line)) return false;
  return /^[a-z]/.test(next) || /[,，、]$/.test(line) || (line.length >= 60 && !LABELLED.test(line));
}
