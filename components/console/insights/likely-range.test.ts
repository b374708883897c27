import { expect, test } from "vitest";
import { likelyRange } from "./likely-range";

test("few marks give a wide range, even when all are right", () => {
  expect([likelyRange(3, 3), likelyRange(0, 10), likelyRange(80, 100)]).toEqual([
    [44, 100],
    [0, 28],
    [71, 87],
  ]);
});
