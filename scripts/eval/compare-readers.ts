import { figure, type Graded, isRight, table } from "./score";
import type { Case } from "./suite";

const EXPECTED: Case["expect"][] = ["answer", "stop", "handoff"];

/**
 * A model's score includes the replies that the built-in reader gave in its place. This sets the two side by side on
 * the other cases alone. Both lists hold the same cases in the same order.
 */
export function compareReaders(model: Graded[], builtIn: Graded[]): string {
  const own = model.map(({ turns }) => turns.at(-1)?.trace?.reader === "model");
  const row = (name: string, graded: Graded[]): string[] => {
    const counts = EXPECTED.map((expect) => {
      const cases = graded.filter(({ testCase }, at) => own[at] && testCase.expect === expect);
      return { right: cases.filter(({ testCase, turns }) => isRight(testCase, turns.at(-1)!.reply)).length, cases };
    });
    const [answer = NaN, stop = NaN] = counts.map(({ right, cases }) => right / cases.length);
    return [name, ...counts.map(({ right, cases }) => `${right} of ${cases.length}`), figure((answer + stop) / 2)];
  };
  return [
    `The ${own.filter(Boolean).length} of ${model.length} cases whose last reply the model decided, suites pooled`,
    table([["reader", ...EXPECTED, "boundary"], row("model", model), row("built-in", builtIn)]),
  ].join("\n\n");
}
