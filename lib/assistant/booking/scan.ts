import { foldText } from "@/lib/search/fold-text";

/** What has been read is overwritten with a mark of the same length, so every index still points into the original. */
export const TIME = "\uE001";
export const TAKEN = "\uE002";

export type Scan = { text: string };
export type Span = { start: number; end: number };

/** Marks only the first match as read: a second day or hour is left over, and so is not understood. */
export function take(scan: Scan, pattern: RegExp): RegExpExecArray | null {
  const match = pattern.exec(scan.text);
  if (match) scan.text = overwrite(scan.text, spanOf(match), TIME);
  return match;
}

export function spanOf({ 0: found, index }: RegExpExecArray): Span {
  return { start: index, end: index + found.length };
}

export function overwrite(text: string, { start, end }: Span, mark: string): string {
  return text.slice(0, start) + mark.repeat(end - start) + text.slice(end);
}

/** `foldText`, with every character left at its index. */
export function foldInPlace(text: string): string {
  return text.replace(/[^a-z\d ]/gu, (character) => {
    const folded = character === "’" ? "'" : foldText(character);
    return folded.length === character.length ? folded : character;
  });
}

/** One pattern from its alternatives. */
export function anyOf(...alternatives: (RegExp | string)[]): RegExp {
  return new RegExp(alternatives.map((one) => (typeof one === "string" ? one : one.source)).join("|"));
}
