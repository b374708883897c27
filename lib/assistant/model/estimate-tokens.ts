/** On the high side for current tokenisers: a Han character is about one token, and digits and marks pack poorly. */
export function estimateTokens(text: string): number {
  const plain = text.replace(/[^a-z ]/gi, "").length;
  const wide = text.replace(/[\0-\x7f]/g, "").length;
  return Math.ceil(plain / 4 + (text.length - plain - wide) * 0.6 + wide * 1.2);
}

/** On one line. A long text keeps its start and its end, which is where a question tends to be. */
export function clip(text: string, tokens: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  const cost = estimateTokens(line);
  if (cost <= tokens) return line;
  const half = Math.floor((line.length * tokens * 0.45) / cost);
  return clip(`${line.slice(0, half)}…${line.slice(line.length - half)}`.toWellFormed(), tokens);
}

/** The first items, for as long as they fit. */
export function fitting<Item>(items: Item[], tokens: number, textOf: (item: Item) => string): Item[] {
  let left = tokens;
  const end = items.findIndex((item) => (left -= estimateTokens(textOf(item)) + 1) < 0);
  return end < 0 ? items : items.slice(0, end);
}
