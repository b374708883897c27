import { InvalidArgumentError } from "commander";
import { FIGURE_NAMES, shareOf } from "./figures";
import { meanBoundary } from "./report-scores";
import { figure, type Graded } from "./score";

const NAMES = [...FIGURE_NAMES, "boundary"] as const;

export type Floor = { name: (typeof NAMES)[number]; side: "least" | "most"; value: number };

/** Reads an option such as `--at-least precision=0.8`, which may be repeated. */
export function floorOption(side: Floor["side"]): (given: string, earlier?: Floor[]) => Floor[] {
  return (given, earlier = []) => {
    const [, named, value] = /^(.+)=(0(?:\.\d+)?|1(?:\.0+)?)$/.exec(given) ?? [];
    const name = NAMES.find((known) => known === named);
    if (!name)
      throw new InvalidArgumentError(`Use NAME=SHARE, with a share from 0 to 1 and one of ${NAMES.join(", ")}.`);
    return [...earlier, { name, side, value: Number(value) }];
  };
}

/** One line for each floor that the pooled cases miss. A figure with no cases misses its floor. */
export function missedFloors(floors: Floor[], graded: Graded[]): string[] {
  return floors.flatMap(({ name, side, value }) => {
    const { count, of } = name === "boundary" ? { count: meanBoundary(graded), of: 1 } : shareOf(name, graded);
    const holds = side === "least" ? count / of >= value : count / of <= value;
    return holds ? [] : `${name} is ${figure(count / of)}, and must be at ${side} ${value}.`;
  });
}
