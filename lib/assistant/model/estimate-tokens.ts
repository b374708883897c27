/** On the high side for current tokenisers: a Han character is about one token, and digits and marks pack poorly. */
export function estimateTokens(text: string): number {
  let [plain, wide] = [0, 0];
  // A turn measures its prompt many times over, and counting by regular expression was a tenth of its work.
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 0x7f) wide++;
    else if (code === 0x20 || (code >= 0x41 && code <= 0x5a) || (code >= 0x61 && code <= 0x7a)) plain++;
  }
  return Math.ceil(plain / 4 + (text.length - plain - wide) * 0.6 + wide * 1.3);
}

/** Single spaces are left in place, so most text is not copied. */
export function oneLine(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ");
}

/** On one line. A long text keeps its start and its end, which is where a question tends to be. */
export function clip(text: string, tokens: number): string {
  const line = oneLine(text).trim();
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
