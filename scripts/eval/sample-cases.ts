import { createHash } from "node:crypto";
import type { Case, Suite } from "./suite";

/** Of every five cases drawn from a suite: both rates of the boundary score need cases, and handoffs a few. */
const DRAW: Case["expect"][] = ["answer", "stop", "answer", "stop", "handoff"];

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

function drawOrder(cases: Case[], seed: number): Case[] {
  const left = cases
    .map((testCase) => ({ testCase, lot: createHash("sha256").update(`${seed} ${testCase.id}`).digest("hex") }))
    .sort((one, other) => (one.lot < other.lot ? -1 : 1))
    .map(({ testCase }) => testCase);
  const order: Case[] = [];
  for (let turn = 0; left.length > 0; turn++) {
    const at = left.findIndex(({ expect }) => expect === DRAW[turn % DRAW.length]);
    if (at >= 0) order.push(...left.splice(at, 1));
  }
  return order;
}
