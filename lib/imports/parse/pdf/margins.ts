import { linesOf, type Phrase, type Rules, spaced, usualSize } from "./shapes";

/** `sideways` is the text that runs up or down an upright page, and is not read. */
export type Sheet = { phrases: Phrase[]; rules: Rules; height: number; sideways: string[] };

type EdgeLine = { phrases: Phrase[]; page: number; y: number; size: number; text: string; inset: number };

const PAGE_NUMBER = /^[-–—\s]*(page\s*|第\s*)?\d{1,4}(\s*(\/|of)\s*\d+|\s*页.{0,10})?[-–—\s]*$/i;
/** Shares of the page's height. Nothing but a printer's own header stands in the outer one. */
const INSET = { margin: 0.15, outer: 0.05 };
const MOST_LINES = 3;

/** The phrases of running headers and footers, page numbers among them. */
export function findMargins(sheets: Sheet[]): Set<Phrase> {
  const bodySize = usualSize(sheets.flatMap(({ phrases }) => phrases));
  const edges = sheets.flatMap((sheet, page) => edgeLines(sheet, page, bodySize));
  const pagesWith = new Map<string, EdgeLine[]>();
  for (const line of edges) for (const key of keysOf(line)) pagesWith.set(key, [...(pagesWith.get(key) ?? []), line]);

  const isRepeated = (line: EdgeLine): boolean =>
    keysOf(line).some((key) => {
      const twins = (pagesWith.get(key) ?? []).filter(({ y }) => Math.abs(y - line.y) < line.size);
      const isTitle = line.size > bodySize * 1.15 && twins[0] === line;
      // Left and right pages may each have their own.
      return !isTitle && twins.length >= Math.max(2, (sheets.length - 1) / 3);
    });
  const isNumbered = ({ phrases, page }: EdgeLine): boolean =>
    phrases.some(({ text }) => {
      const isOwn = Number(/\d+/.exec(text)?.[0]) === page + 1;
      return (
        PAGE_NUMBER.test(text) && (/^\d+$/.test(text) ? isOwn && phrases.length === 1 : isOwn || /\p{L}/u.test(text))
      );
    });
  const numbered = new Set(edges.filter(isNumbered).map(({ page }) => page));
  const isPrinters = ({ inset, size, page }: EdgeLine): boolean =>
    inset < INSET.outer && size < bodySize && numbered.has(page);
  return new Set(
    edges.filter((line) => isRepeated(line) || isNumbered(line) || isPrinters(line)).flatMap(({ phrases }) => phrases),
  );
}

/** The lines near the top or bottom that small print or a gap sets apart from the rest. */
function edgeLines({ phrases, height }: Sheet, page: number, bodySize: number): EdgeLine[] {
  const lines = linesOf(phrases).map((line): EdgeLine => {
    const { y, size } = line[0] as Phrase;
    return { phrases: line, page, y, size, text: spaced(line).text, inset: Math.min(y, height - y) / height };
  });
  const outermost = (inwards: EdgeLine[]): EdgeLine[] => {
    const gapAfter = (at: number): number => Math.abs((inwards[at + 1]?.y ?? Infinity) - (inwards[at]?.y ?? 0));
    const near = inwards.slice(0, MOST_LINES).filter(({ inset }) => inset > 0 && inset < INSET.margin);
    const isApart = ({ size, phrases: { length } }: EdgeLine, at: number): boolean =>
      size < bodySize * 0.95 ||
      // A table's repeated header is no further from its first row than that is from the next.
      (gapAfter(at) > size * 1.8 && (length === 1 || gapAfter(at) > Math.min(gapAfter(at + 1) * 1.3, size * 4)));
    return near.slice(0, near.findLastIndex(isApart) + 1);
  };
  const top = outermost(lines).filter(({ y }) => y < height / 2);
  return [...top, ...outermost(lines.toReversed()).filter(({ y }) => y > height / 2)];
}

/** A number may differ between pages only by counting them: a price in the same place on each page is content. */
function keysOf({ text, page }: EdgeLine): string[] {
  const counting = [...text.matchAll(/\d+/g)].map(
    ({ 0: digits, index }) => `${text.slice(0, index)}\0${Number(digits) - page}\0${text.slice(index + digits.length)}`,
  );
  return [text, ...counting.filter((key) => !/\p{Sc}\s?\0/u.test(key))];
}
