import {
  covered,
  extentOf,
  heightOf,
  isLevel,
  linesOf,
  overlap,
  type Phrase,
  type Rules,
  runsOf,
  SENTENCE_END,
  spaced,
  type Span,
  type Strip,
  wordCount,
} from "./shapes";

export type Columns = { left: Phrase[]; right: Phrase[]; taken: number };

/** The two sides, if the strips open with text that is set in columns. A table is not. */
export function findColumns(strips: Strip[], rules: Rules): Columns | undefined {
  // A right-hand column may start above the left one.
  const opening = strips.slice(0, 3).findIndex((strip) => covered(strip).length > 1);
  const sides = covered(strips.slice(0, opening + 1).flat());
  for (const [at, { from }] of sides.entries()) {
    const before = sides[at - 1];
    if (!before || strips.slice(0, opening).some((strip) => extentOf(strip).from < from)) continue;
    const { band, gutter } = bandAlong(strips, { from: before.to, to: from });
    const left = band.flat().filter(({ to }) => to <= gutter.from);
    const right = band.flat().filter(({ from }) => from >= gutter.to);
    if (areColumns(left, right, gutter, rules)) return { left, right, taken: band.length };
  }
  return undefined;
}

/** The strips down to the first that closes the gutter, less what merely follows below the columns. */
function bandAlong(strips: Strip[], opening: Span): { band: Strip[]; gutter: Span } {
  let gutter = opening;
  const band: Strip[] = [];
  for (const strip of strips) {
    const inside = covered(strip).filter((span) => overlap(span, gutter));
    const starts = [gutter.from, ...inside.map(({ to }) => to)];
    const [widest] = starts
      .map((from, at) => ({ from, to: inside[at]?.from ?? gutter.to }))
      .sort((one, other) => other.to - other.from - (one.to - one.from));
    if (!widest || widest.to - widest.from < (strip[0]?.size ?? 0) / 2) break;
    gutter = widest;
    band.push(strip);
  }
  const hasRight = (strip: Strip): boolean => strip.some(({ from }) => from >= gutter.to);
  const lastOnRight = band.findLastIndex(hasRight);
  const drawn = Math.max(...band.slice(0, lastOnRight + 1).flatMap((strip) => strip.map(({ order }) => order)));
  const end = band.findIndex(([first], at) => {
    const above = band[at - 1]?.at(-1);
    return at > lastOnRight && first && above && first.order > drawn && first.y - above.y > first.size * 1.8;
  });
  return { band: end < 0 ? band : band.slice(0, end), gutter };
}

function areColumns(left: Phrase[], right: Phrase[], gutter: Span, { across }: Rules): boolean {
  const [leftLines, rightLines] = [linesOf(left), linesOf(nearestColumn(right))];
  if (leftLines.length < 2 || rightLines.length < 2) return false;
  const beside = extentOf(right.map(heightOf));
  const crossing = across.filter(
    ({ from, to, at }) => from < gutter.from && to > gutter.to && beside.from < at && at < beside.to,
  );
  if (crossing.length > 0) return false;

  const inTurn = [...left, ...right].sort((one, other) => one.order - other.order);
  const turns = runsOf(inTurn, (last, phrase) => last.from >= gutter.to === phrase.from >= gutter.to);
  const turnsOnRight = turns.filter(([first]) => first && first.from >= gutter.to).length;
  if (turnsOnRight === 1) return !areValues(rightLines, left);
  // Drawn a line at a time across the page. A table would be drawn a cell at a time.
  const isLineByLine = turnsOnRight >= Math.min(leftLines.length, rightLines.length) * 0.7;
  return isLineByLine && flows(leftLines) && flows(rightLines);
}

function nearestColumn(phrases: Phrase[]): Phrase[] {
  const [first] = covered(phrases);
  return phrases.filter((phrase) => first && overlap(phrase, first));
}

/** Short entries, each level with a label: a table that was drawn a column at a time. */
function areValues(lines: Phrase[][], labels: Phrase[]): boolean {
  const values = lines.filter(
    (line) => wordCount(spaced(line).text) <= 2 && labels.some((label) => isLevel(label, line[0] as Phrase)),
  );
  return values.length >= lines.length * 0.75;
}

/** Sentences run on from line to line. */
function flows(lines: Phrase[][]): boolean {
  const texts = lines.map((line) => spaced(line).text);
  const longest = Math.max(...texts.map(({ length }) => length));
  const runOn = texts.filter((text, at) => {
    const next = texts[at + 1];
    if (!next || SENTENCE_END.test(text) || wordCount(text) < 3) return false;
    return /^\p{Ll}/u.test(next) || (/[\p{Script=Han}，、]$/u.test(text) && text.length >= longest * 0.7);
  });
  return runOn.length >= (texts.length - 1) / 4 && runOn.length > 0 && /[.。!！?？](\s|$)|。/.test(texts.join(" "));
}
