import { hashOf } from "./keys";

/** The lines that most of a site's pages have, each with the first page on which it was seen. Both are marks. */
export type Repeats = Record<string, string>;

type Sample = { url: string; lines: string[] };

const FEWEST_PAGES = 3;
const SHARE = 0.8;
const MOST_LINES = 400;

export function markOf(text: string): string {
  return hashOf(text).slice(0, 10);
}

/** Undefined where there are too few pages to tell. One page at several addresses counts once. */
export function findRepeats(samples: Sample[]): Repeats | undefined {
  const pages = [...new Map(samples.toReversed().map((page) => [hashOf(...page.lines), page])).values()];
  if (pages.length < FEWEST_PAGES) return undefined;
  const seen = new Map<string, Sample[]>();
  for (const page of samples.filter((sample) => pages.includes(sample))) {
    for (const line of new Set(page.lines)) seen.set(line, [...(seen.get(line) ?? []), page]);
  }
  const repeated = [...seen].filter(([, on]) => on.length >= Math.max(pages.length * SHARE, FEWEST_PAGES));
  return Object.fromEntries(repeated.slice(0, MOST_LINES).map(([line, on]) => [markOf(line), markOf(on[0]!.url)]));
}
