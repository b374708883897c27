import { expect, test } from "vitest";
import { byTime, keepRows } from "./kept-rows";

const row = (id: string, hour: number) => ({ id, at: `2030-01-01T0${hour}:00:00Z` });
const oldestFirst = byTime<ReturnType<typeof row>>(({ at }) => at);

test("a kept row holds its place, whether it has left the list or moved in it", () => {
  const live = [row("new", 0), row("c", 3), row("b", 9), row("c", 3)];
  expect(keepRows(live, [row("b", 2), row("a", 1)], oldestFirst)).toEqual([
    { item: row("new", 0), isGone: false },
    { item: row("a", 1), isGone: true },
    { item: row("b", 9), isGone: false },
    { item: row("c", 3), isGone: false },
  ]);
});
