const words = new Intl.Segmenter("en", { granularity: "word" });

/** The segmenter slows sharply on long texts, and an opening says enough. */
const OPENING_CHARACTERS = 2_000;

/** How much of `part` stands in `whole`, from 0 to 1. Words count by their length, so that "the" says little. */
export function shareOfWords(part: string, whole: string): number {
  const text = whole.toLowerCase();
  let [all, shared] = [0, 0];
  for (const { segment, isWordLike } of words.segment(part.slice(0, OPENING_CHARACTERS).toLowerCase())) {
    if (!isWordLike) continue;
    all += segment.length;
    if (text.includes(segment)) shared += segment.length;
  }
  return all === 0 ? 0 : shared / all;
}

/** Each has at least half of the other's words, as two versions of one text do. */
export function areAlike(one: string, other: string): boolean {
  return Math.min(shareOfWords(one, other), shareOfWords(other, one)) >= 0.5;
}
