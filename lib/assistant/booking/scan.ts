import { foldText } from "@/lib/search/fold-text";

/** What has been read is overwritten with a mark of the same length, so every index still points into the original. */
export const MARKS = { day: "\uE001", part: "\uE002", time: "\uE003", taken: "\uE004" } as const;
export const TIME_MARK = "[\uE001-\uE003]";

export type Scan = { text: string };

/** The first match. All matches are marked as read. */
export function take(scan: Scan, pattern: RegExp, mark: string): RegExpExecArray | null {
  const first = pattern.exec(scan.text);
  if (first) scan.text = scan.text.replace(new RegExp(pattern, "g"), (found) => mark.repeat(found.length));
  return first;
}

export function overwrite(text: string, start: number, end: number, mark: string): string {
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
