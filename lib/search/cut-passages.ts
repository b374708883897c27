import { plainText } from "./plain-text";
import { readBlocks } from "./read-blocks";
import { type Span, splitSentences } from "./split-sentences";

export type Sentence = Span & {
  /** A passage holds no heading, but a quote may. */
  kind: "prose" | "item" | "row" | "code" | "heading";
  /** The first of its paragraph, item or line. */
  opens: boolean;
  /** What it cannot be read without: its table's header, or the line that introduces its list. */
  lead?: Span;
};

/** `headings` runs from the outermost to the passage's own. */
export type CutPassage = { headings: string[]; headingSpans: Sentence[]; sentences: Sentence[] };

/** In letters; a Han character counts as three. A new paragraph starts a passage past the first size. */
const ENOUGH = 450;
const TOO_MUCH = 1_100;
const MOST_SENTENCES = 16;
const LONGEST_LEAD = 250;
const LONGEST_ROW = 3_000;

/** Lazy, so that a caller can pause part of the way through a long article. */
export function* cutPassages(body: string): Generator<CutPassage> {
  let headings: { level: number; text: string; span: Sentence }[] = [];
  let sentences: Sentence[] = [];
  let size = 0;
  let lead: Span | undefined;
  let isEmpty = true;

  function* finish(): Generator<CutPassage> {
    if (sentences.length > 0)
      yield { headings: headings.map(({ text }) => text), headingSpans: headings.map(({ span }) => span), sentences };
    sentences = [];
    size = 0;
  }

  for (const block of readBlocks(body)) {
    if (block.kind === "heading") {
      yield* finish();
      const span: Sentence = { start: block.start, end: block.end, kind: "heading", opens: true };
      headings = [
        ...headings.filter(({ level }) => level < block.level),
        { level: block.level, text: plainText(block.text), span },
      ];
      lead = undefined;
      continue;
    }
    const { kind, start } = block;
    if (kind === "header") {
      lead = block.end - start <= LONGEST_ROW ? { start, end: block.end } : undefined;
      continue;
    }
    if (kind === "prose") lead = undefined;
    if (kind === "prose" && size >= ENOUGH) yield* finish();
    const isWhole = kind === "code" || (kind === "row" && block.end - start <= LONGEST_ROW);
    for (const span of isWhole ? [block] : splitSentences(body, block)) {
      if (size >= TOO_MUCH || sentences.length >= MOST_SENTENCES) yield* finish();
      const text = body.slice(span.start, span.end);
      const ownKind = kind === "row" && !isWhole ? "prose" : kind;
      sentences.push({ start: span.start, end: span.end, kind: ownKind, opens: span.start === start, lead });
      size += text.length + 2 * (text.match(/[\u3400-\u9fff]/g)?.length ?? 0);
      isEmpty = false;
    }
    const last = sentences.at(-1);
    if (kind === "prose" && last && introduces(body.slice(last.start, last.end))) lead = last;
  }
  yield* finish();
  // A body of headings alone still has something to quote.
  if (isEmpty) {
    const [first] = splitSentences(body, { start: 0, end: body.length });
    if (first) yield { headings: [], headingSpans: [], sentences: [{ ...first, kind: "prose", opens: true }] };
  }
}

function introduces(sentence: string): boolean {
  return sentence.length <= LONGEST_LEAD && /[:：]\**$/.test(sentence);
}
