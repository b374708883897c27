import { type Matrix, type Point, pointAt } from "./matrix";
import { type Box, covered, extentOf, middleOf, type Rule, type Rules, runsOf, type Span } from "./shapes";

/** How many numbers follow each of PDF.js's path steps: move, line, two kinds of curve, and close. */
const OPERANDS = [2, 2, 6, 4, 0];
const [MOVE, LINE, CLOSE] = [0, 1, 4];
const THIN = 2.5;
const DOT = 7;

/** An outline gives each of its straight sides. A filled shape gives itself, as lines are often thin boxes. */
export function strokesOf(path: ArrayLike<number>, matrix: Matrix, isFill: boolean): Box[] {
  const shapes: Point[][] = [];
  const sides: Point[][] = [];
  for (let at = 0; at < path.length;) {
    const step = path[at] ?? CLOSE;
    at += 1 + (OPERANDS[step] ?? 0);
    if (step === MOVE) shapes.push([]);
    const shape = shapes.at(-1) ?? [];
    const point = step === CLOSE ? shape[0] : pointAt(matrix, path[at - 2] ?? 0, path[at - 1] ?? 0);
    if (!point) continue;
    if (step === LINE || step === CLOSE) sides.push([shape.at(-1) ?? point, point]);
    shape.push(point);
  }
  const extent = (points: Point[], axis: 0 | 1): Span =>
    extentOf(points.map((point) => ({ from: point[axis], to: point[axis] })));
  return (isFill ? shapes : sides).map((points) => ({ x: extent(points, 0), y: extent(points, 1) }));
}

export function rulesOf(strokes: Box[]): Rules {
  const along = (length: keyof Box, breadth: keyof Box): Rule[] =>
    joined(
      strokes
        .filter((stroke) => isThin(stroke[breadth]) && !isThin(stroke[length]))
        .map((stroke) => ({ ...stroke[length], at: middleOf(stroke[breadth]) })),
    );
  const dots = strokes.filter(({ x, y }) => [x, y].every((span) => !isThin(span) && span.to - span.from < DOT));
  return { across: along("x", "y"), down: along("y", "x"), dots };
}

/** The room between the nearest rules on either side, of those that pass `level`. */
export function roomAround(rules: Rule[], inside: Span, level: number): Span {
  const middle = middleOf(inside);
  const passing = rules.filter(({ from, to }) => from < level && level < to).map(({ at }) => at);
  return {
    from: passing.findLast((at) => at < middle) ?? -Infinity,
    to: passing.find((at) => at > middle) ?? Infinity,
  };
}

function isThin({ from, to }: Span): boolean {
  return to - from <= THIN;
}

/** In order. A table's borders are often drawn a cell at a time, and twice. */
function joined(rules: Rule[]): Rule[] {
  const sorted = rules.sort((one, other) => one.at - other.at);
  return runsOf(sorted, (_last, rule, [first = rule]) => rule.at - first.at <= THIN).flatMap((run) =>
    covered(run, THIN).map((span) => ({ ...span, at: run[0]?.at ?? 0 })),
  );
}
