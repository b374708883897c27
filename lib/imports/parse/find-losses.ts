import type { ImportWarning } from "@/lib/contracts/imports";
import { oneLine } from "../text";
import { phonesIn, pricesIn } from "./figures";

/** In letters. A part is large by itself, or as a share of a short page. */
const LARGE = { letters: 400, least: 100, share: 0.3 };
const MOST_WARNINGS = 20;
const MOST_SEARCHES = 2_000;
const SHORT_LINE = 30;
/** The same with and without a country code. */
const SUBSCRIBER_DIGITS = 8;

const KINDS = [
  { kind: "priceMissing", figuresIn: pricesIn, keyOf: (price: string) => price.replace(/\s/g, "") },
  {
    kind: "phoneMissing",
    figuresIn: phonesIn,
    keyOf: (phone: string) => phone.replace(/\D/g, "").slice(-SUBSCRIBER_DIGITS),
  },
] as const;

/** `at` is where the article has it, or the last line before it that the article has. */
type Line = { text: string; letters: number; isKept: boolean; at: number };

/** What a reader sees in the source, a paragraph or cell a line, and would not find in its article. */
export function findLosses(sourceText: string, markdown: string): ImportWarning[] {
  const shown = markdown.split("\n").map(shownText).filter(Boolean);
  const lines = placeLines(sourceText.split("\n").map(oneLine).filter(Boolean), shown);
  const warn = (kind: ImportWarning["kind"], source: string, { at }: Line): ImportWarning => ({
    kind,
    source,
    article: shown.slice(at, at + 2).join("\n"),
  });

  const figures = KINDS.flatMap(({ kind, figuresIn, keyOf }) => {
    const keysIn = (text: string): string[] => figuresIn(text).map(keyOf);
    const [stated, kept] = [counted(lines.flatMap(({ text }) => keysIn(text))), counted(shown.flatMap(keysIn))];
    // Two plans may cost the same, so a figure that stands elsewhere in the article is no proof.
    const isLost = (key: string, { isKept }: Line): boolean =>
      !kept.has(key) || (!isKept && (kept.get(key) ?? 0) < (stated.get(key) ?? 0));
    return lines.flatMap((line, place) => {
      if (!keysIn(line.text).some((key) => isLost(key, line))) return [];
      const label = line.text.length < SHORT_LINE ? lines[place - 1]?.text : undefined;
      return warn(kind, label ? `${label}\n${line.text}` : line.text, line);
    });
  });

  const missing = lines.filter(({ isKept }) => !isKept);
  const [lost, total] = [sumOfLetters(missing), sumOfLetters(lines)];
  const isLarge = lost >= LARGE.letters || (lost >= LARGE.least && lost >= total * LARGE.share);
  const part =
    isLarge && missing[0] ? [warn("textMissing", missing.map(({ text }) => text).join("\n"), missing[0])] : [];
  return [...part, ...new Map(figures.map((one) => [one.kind + one.source, one])).values()].slice(0, MOST_WARNINGS);
}

function placeLines(texts: string[], shown: string[]): Line[] {
  const squashed = shown.map(squash);
  const article = squashed.join("");
  let [from, at, end, searches] = [0, 0, squashed[0]?.length ?? 0, 0];
  return texts.map((text) => {
    const words = squash(text);
    // A search that fails reads the whole article. By the last one allowed, there is plenty to warn of.
    const found = searches < MOST_SEARCHES ? article.indexOf(words, from) : -1;
    if (found < 0) searches++;
    else if (words.length >= SHORT_LINE || found - from < SHORT_LINE) from = found + words.length;
    while (end < from) end += squashed[++at]?.length ?? Infinity;
    const isKept = found >= 0 || (searches < MOST_SEARCHES && article.includes(words));
    return { text, letters: words.length + 2 * (words.match(/\p{Script=Han}/gu)?.length ?? 0), isKept, at };
  });
}

function shownText(line: string): string {
  const linkless = line.replace(/\]\((?:\\.|[^\s\\)]){1,2000}\)/g, "]");
  return oneLine(linkless.replace(/^#+ |^[|\s-]+$|\\(.)|[*`[\]]/g, "$1"));
}

function squash(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, "");
}

function counted(keys: string[]): Map<string, number> {
  return keys.reduce((counts, key) => counts.set(key, (counts.get(key) ?? 0) + 1), new Map<string, number>());
}

function sumOfLetters(lines: Line[]): number {
  return lines.reduce((sum, { letters }) => sum + letters, 0);
}
