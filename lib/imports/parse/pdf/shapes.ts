/** In points from the page's top left corner. */
export type Span = { from: number; to: number };

/** `y` is its baseline, and `size` its font's. */
export type Placed = Span & { y: number; size: number };

export type Glyph = Placed & { text: string; isBold: boolean };

/** A drawn line. `at` is where it lies on the other axis. */
export type Rule = Span & { at: number };
export type Box = { x: Span; y: Span };
/** `dots` are the small shapes, which may be a list's bullets. */
export type Rules = { across: Rule[]; down: Rule[]; dots: Box[] };

/** `html` also has its raised and struck parts. */
export type Words = { text: string; html: string };

/** Words that stand together on a line. `order` is its turn in being drawn. */
export type Phrase = Placed & Words & { isBold: boolean; order: number };

/** Phrases that stand side by side, with no clear space between one line and the next. */
export type Strip = Phrase[];

const EAST_ASIAN = /[\p{Script=Han}，。；：、！？（）《》]/u;
export const SENTENCE_END = /[.!?。！？]["'”’)）]?$/;

export function overlap(one: Span, other: Span): boolean {
  return one.from < other.to && other.from < one.to;
}

export function middleOf({ from, to }: Span): number {
  return (from + to) / 2;
}

export function heightOf({ y, size }: Placed): Span {
  return { from: y - size * 0.8, to: y + size * 0.1 };
}

export function extentOf(spans: Span[]): Span {
  return spans.reduce((all, { from, to }) => ({ from: Math.min(all.from, from), to: Math.max(all.to, to) }), {
    from: Infinity,
    to: -Infinity,
  });
}

/** The stretches that the spans cover, in order. Gaps up to `slack` count as covered. */
export function covered(spans: Span[], slack = 0): Span[] {
  const stretches: Span[] = [];
  for (const { from, to } of spans.toSorted((one, other) => one.from - other.from)) {
    const last = stretches.at(-1);
    if (last && from < last.to + slack) last.to = Math.max(last.to, to);
    else stretches.push({ from, to });
  }
  return stretches;
}

/** Each item joins the group before it, or starts the next. */
export function runsOf<Item>(items: Item[], joins: (last: Item, item: Item, run: Item[]) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && joins(run.at(-1) as Item, item, run)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

export function isLevel(one: Placed, other: Placed): boolean {
  return Math.abs(one.y - other.y) < Math.max(one.size, other.size) * 0.3;
}

/** Top to bottom, and each from left to right. */
export function linesOf(phrases: Phrase[]): Phrase[][] {
  const downwards = phrases.toSorted((one, other) => one.y - other.y);
  return runsOf(downwards, isLevel).map((line) => line.sort((one, other) => one.from - other.from));
}

export function spaced(parts: Words[]): Words {
  return { text: parts.map(({ text }) => text).join(" "), html: parts.map(({ html }) => html).join(" ") };
}

/** One line and the next, as they were before wrapping. */
export function unwrapped(before: Words, after: Words): Words {
  const isTight = /\S-$/.test(before.text) || EAST_ASIAN.test(before.text.slice(-1) + after.text.slice(0, 1));
  return isTight ? { text: before.text + after.text, html: before.html + after.html } : spaced([before, after]);
}

/** Two Chinese characters count as a word. */
export function wordCount(text: string): number {
  return text.match(/\p{Script=Han}{1,2}|[^\s\p{Script=Han}]+/gu)?.length ?? 0;
}

/** The size in which most of the text is set. */
export function usualSize(phrases: Phrase[]): number {
  const characters = new Map<number, number>();
  for (const { size, text } of phrases) characters.set(size, (characters.get(size) ?? 0) + text.length);
  return [...characters].sort((one, other) => other[1] - one[1])[0]?.[0] ?? 0;
}
