import { setImmediate as nextRound } from "node:timers/promises";
import { expect, test } from "vitest";
import { sharedRead } from "./shared-read";

test("those who ask together share one read, which shows what was written before the last of them asked", async () => {
  let [stored, reads] = ["old", 0];
  const read = sharedRead(async () => `${stored} ${++reads}`);
  const first = read();
  stored = "new";
  expect(await Promise.all([first, read()])).toEqual(["new 1", "new 1"]);
  expect(await read()).toBe("new 2");
});

test("nobody joins a read that has begun", async () => {
  let stored = "old";
  const read = sharedRead(() => nextRound(stored));
  const first = read();
  await nextRound();
  stored = "new";
  expect(await Promise.all([first, read()])).toEqual(["old", "new"]);
});

test("a failure reaches all who shared the read, and nobody after", async () => {
  let isDown = true;
  const read = sharedRead(() => (isDown ? Promise.reject(new Error("down")) : Promise.resolve("up")));
  expect(await Promise.allSettled([read(), read()])).toMatchObject([{ status: "rejected" }, { status: "rejected" }]);
  isDown = false;
  expect(await read()).toBe("up");
});
