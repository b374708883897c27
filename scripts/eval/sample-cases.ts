import { createHash } from "node:crypto";
import type { Case, Suite } from "./suite";

/** The same cases for the same seed, and a larger sample holds every smaller one. */
export function sampleCases(suites: Suite[], count: number, seed: number): Suite[] {
  const queues = suites.map(({ cases }) => drawOrder(cases, seed));
  const drawn = new Set(
    queues
      .flatMap((queue) => queue.map((testCase, round) => ({ testCase, round })))
      .sort((one, other) => one.round - other.round)
      .slice(0, count)
      .map(({ testCase }) => testCase),
  );
  return suites.map((suite) => ({ ...suite, cases: suite.cases.filter((testCase) => drawn.has(testCase)) }));
}

/** Precision depends on the mix of answerable and other cases, so any first part has the suite's own mix. */
function drawOrder(cases: Case[], seed: number): Case[] {
  const shuffled = cases
    .map((testCase) => ({ testCase, lot: createHash("sha256").update(`${seed} ${testCase.id}`).digest("hex") }))
    .sort((one, other) => (one.lot < other.lot ? -1 : 1))
    .map(({ testCase }) => testCase);
  return [...new Set(cases.map(({ expect }) => expect))]
    .map((kind) => shuffled.filter(({ expect }) => expect === kind))
    .flatMap((alike) => alike.map((testCase, at) => ({ testCase, place: (at + 0.5) / alike.length })))
    .sort((one, other) => one.place - other.place)
    .map(({ testCase }) => testCase);
}
