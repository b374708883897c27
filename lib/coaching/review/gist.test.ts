import { expect, test } from "vitest";
import { APART, SAME } from "@/scripts/eval/question-pairs";
import { useLocalModels } from "@/tests/support/local-models";
import { gistOf, likeness } from "./gist";
import { readGist } from "./groups";

useLocalModels();

async function joined(pairs: [string, string][], read: typeof readGist) {
  const alike = [];
  for (const [one, other] of pairs)
    if (likeness(await read(one), await read(other)) > 0) alike.push(`${one} | ${other}`);
  return alike;
}

test("by words, questions that need two answers are never joined", async () => {
  expect(await joined(APART, async (question) => gistOf(question))).toEqual([]);
  expect((await joined(SAME, async (question) => gistOf(question))).length).toBeGreaterThanOrEqual(12);
});

test("by meaning, most rewordings are joined, and few other questions", async () => {
  const [same, apart] = [await joined(SAME, readGist), await joined(APART, readGist)];
  expect(same.length).toBeGreaterThanOrEqual(25);
  expect(apart.length).toBeLessThanOrEqual(2);
  expect(same).toContain("Can I rent the studio? | Can I hire a room?");
});

test("questions with no telling word are one only when their words are", () => {
  expect(likeness(gistOf("Can you?"), gistOf("can you"))).toBe(1);
  expect(likeness(gistOf("Can you?"), gistOf("Who are they?"))).toBe(0);
});
