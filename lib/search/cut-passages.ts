import { plainText } from "./plain-text";
import { readBlocks } from "./read-blocks";
import { type Span, splitSentences } from "./split-sentences";

export type Sentence = Span & {
  kind: "prose" | "item" | "row" | "code" | "heading";
  /** The first of its paragraph, item or line. */
  opens: boolean;
  /** What it cannot be read without: its table's header, or the line that introduces it. */
  lead?: Span;
};

/** `headings` runs from the outermost to the passage's own. */
export type CutPassage = { headings: string[]; headingSpans: Sentence[]; sentences: Sentence[] };

/** In letters; a Han character counts as three. A new paragraph starts a passage past the first size. */
const ENOUGH = 220;
const TOO_MUCH = 560;
const MOST_SENTENCES = 16;
const LONGEST_LEAD = 250;
const LONGEST_ROW = 3_000;

type Heading = { level: number; text: string; span: Sentence };

/** Lazy, so that a caller can pause part of the way through a long article. */
export function* cutPassages(body: string): Generator<CutPassage> {
  let headings: Heading[] = [];
  let bare: Heading | undefined;
  let sentences: Sentence[] = [];
  let size = 0;
  let lead: Span | undefined;

  function* finish(): Generator<CutPassage> {
    const headingSpans = headings.map(({ span }) => span);
    if (sentences.length > 0) yield { headings: headings.map(({ text }) => text), headingSpans, sentences };
    sentences = [];
    size = 0;
  }

  function* add(sentence: Sentence): Generator<CutPassage> {
    const text = plainText(body.slice(sentence.start, sentence.end));
    const weight = text.length + 2 * (text.match(/[\u3400-\u9fff]/g)?.length ?? 0);
    const isFull = size + weight > TOO_MUCH || sentences.length >= MOST_SENTENCES;
    if (isFull && sentences.at(-1) !== sentence.lead) yield* finish();
    sentences.push(sentence);
    size += weight;
  }

  /** A heading with nothing under it, such as a price or one of a row of services, is itself the text. */
  function* keepBareHeading(): Generator<CutPassage> {
    if (bare) yield* add(headings.pop()!.span);
  }

  for (const block of readBlocks(body)) {
    const { kind, start, end } = block;
    if (kind === "heading") {
      const isSibling = bare?.level === block.level;
      if (bare && block.level <= bare.level) yield* keepBareHeading();
      // Bare siblings gather in one passage, until one of them turns out to have a text.
      if (!isSibling) yield* finish();
      bare = { level: block.level, text: plainText(block.text), span: { start, end, kind, opens: true } };
      headings = [...headings.filter(({ level }) => level < block.level), bare];
      lead = undefined;
      continue;
    }
    if (bare) {
      headings.pop();
      yield* finish();
      headings.push(bare);
      bare = undefined;
    }
    if (kind === "header") {
      if (size >= ENOUGH) yield* finish();
      lead = end - start <= LONGEST_ROW ? { start, end } : undefined;
      continue;
    }
    if (kind === "prose" && lead !== sentences.at(-1)) lead = undefined;
    if (kind === "prose" && !lead && size >= ENOUGH) yield* finish();
    const isWhole = kind === "code" || (kind === "row" && end - start <= LONGEST_ROW);
    for (const span of isWhole ? [block] : splitSentences(body, block)) {
      const ownKind = kind === "row" && !isWhole ? "prose" : kind;
      yield* add({ start: span.start, end: span.end, kind: ownKind, opens: span.start === start, lead });
    }
    const last = sentences.at(-1);
    if (kind === "prose" && last && introduces(body.slice(last.start, last.end))) lead = last;
  }
  yield* keepBareHeading();
  yield* finish();
}

function introduces(sentence: string): boolean {
  return sentence.length <= LONGEST_LEAD && /[:：]\**$/.test(sentence);
}
