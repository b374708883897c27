import { hashOf } from "./keys";

/** The lines that most of a site's pages have, each with the first page on which it was seen. Both are marks. */
export type Repeats = Record<string, string>;

/** What is known of the site's other pages, to one of its pages. */
export type Site = { repeats(line: { text: string }): boolean; isFirstWith(line: { text: string }): boolean };

/** The pages compared, and the most that are tried to find them. */
export const SAMPLE = { pages: 6, tries: 10, fewest: 3 };
const SHARE = 0.8;
const MOST_LINES = 400;

/** By the hash of their paths, so that neither the order of a sitemap nor, as a rule, a new page changes the choice. */
export function sampleOf<Page extends { key: string }>(pages: Page[]): Page[] {
  // Of two spellings of one address, the first is the one that is visited.
  const marked = [
    ...new Map(pages.toReversed().map((page) => [markOf(page.key.replace(/^[^/?]*(?=[/?])/, "")), page])),
  ];
  marked.sort(([one], [other]) => (one < other ? -1 : 1));
  return marked.slice(0, SAMPLE.tries).map(([, page]) => page);
}

/** From the lines of each page. Undefined where there are too few to tell. One page at two addresses counts once. */
export function findRepeats(samples: string[][]): Repeats | undefined {
  const pages = new Map(samples.map((lines) => [markOf(lines.join("\n")), lines]));
  if (pages.size < SAMPLE.fewest) return undefined;
  const seen = new Map<string, string[]>();
  for (const [page, lines] of pages)
    for (const line of new Set(lines)) seen.set(line, [...(seen.get(line) ?? []), page]);
  const repeated = [...seen].filter(([, on]) => on.length >= Math.max(pages.size * SHARE, SAMPLE.fewest));
  return Object.fromEntries(repeated.slice(0, MOST_LINES).map(([line, [first = ""]]) => [markOf(line), first]));
}

export function siteOf(repeats: Repeats, lines: string[]): Site {
  const page = markOf(lines.join("\n"));
  return { repeats: ({ text }) => markOf(text) in repeats, isFirstWith: ({ text }) => repeats[markOf(text)] === page };
}

function markOf(text: string): string {
  return hashOf(text).slice(0, 10);
}
