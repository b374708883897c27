import { expect, test } from "vitest";
import type { TraceStep } from "@/lib/contracts/trace";
import { compareReaders } from "./compare-readers";
import { hasUncheckedText } from "./model-use";
import { sampleCases } from "./sample-cases";
import type { Graded } from "./score";
import type { Case, Suite } from "./suite";

type Turn = Graded["turns"][number];

const QUOTE = "Parking is available behind the building.";
const WORDED = "You can park behind the building.";
const suite: Suite = { name: "site", articles: [{ slug: "parking", title: "Parking", body: QUOTE }], cases: [] };

const caseOf = (expected: Case["expect"], id = "one"): Case => ({
  id,
  turns: ["Is there parking?"],
  expect: expected,
  articles: ["parking"],
  answers: [],
  kind: "",
});
const turnOf = (kind: string, reader: string, text = "", steps: TraceStep[] = []) =>
  ({
    message: "Is there parking?",
    reply: { kind, text, citations: [{ slug: "parking" }] },
    trace: { reader, steps },
  }) as Turn;
const checked = (verdict: "kept" | "replaced"): TraceStep[] => [
  { type: "check", sentences: [{ text: WORDED, verdict }] },
];

test("the model's words count as unchecked unless the check kept them", () => {
  const said: TraceStep = {
    type: "model",
    purpose: "decide",
    choice: "prose",
    arguments: { text: WORDED },
    inputTokens: 1,
    outputTokens: 1,
  };
  const turns = [
    turnOf("answer", "model", WORDED, checked("kept")),
    turnOf("answer", "model", QUOTE, checked("replaced")),
    turnOf("answer", "model", WORDED, checked("replaced")),
    turnOf("answer", "model", QUOTE),
    turnOf("stop", "model", `Nothing found. ${WORDED}`, [said]),
  ];
  expect(turns.map((turn) => hasUncheckedText(turn, { suite }))).toEqual([false, false, true, true, true]);
  const list = turnOf("answer", "model", "These pages are on that:");
  Object.assign(list.reply, { citations: [], links: [{ slug: "prices", title: "Prices", url: "/prices" }] });
  expect(hasUncheckedText(list, { suite })).toBe(false);
});

test("a reply that the built-in reader gave in the model's place is not the model's", () => {
  const cases = [caseOf("answer"), caseOf("stop"), caseOf("stop")];
  const graded = (...turns: Turn[]): Graded[] =>
    cases.map((testCase, at) => ({ suite, testCase, turns: [turns[at]!] }));
  const report = compareReaders(
    graded(turnOf("answer", "model"), turnOf("answer", "model"), turnOf("stop", "built-in")),
    graded(turnOf("answer", "built-in"), turnOf("stop", "built-in"), turnOf("stop", "built-in")),
  );
  expect(report).toContain("The 2 of 3 cases");
  expect(report).toMatch(/model +1 of 1 +0 of 1 +0 of 0 +0\.500\nbuilt-in +1 of 1 +1 of 1 +0 of 0 +1\.000/);
});

test("a seed fixes the sample, and a larger one holds a smaller, so that a run can be resumed and extended", () => {
  const cases = Array.from({ length: 60 }, (_, at) => caseOf(at % 2 ? "answer" : "stop", `case-${at}`));
  const ids = (count: number, seed: number) =>
    sampleCases([{ ...suite, cases }], count, seed).flatMap((drawn) => drawn.cases.map(({ id }) => id));
  expect(ids(10, 1)).toHaveLength(10);
  expect(ids(20, 1)).toEqual(expect.arrayContaining(ids(10, 1)));
  expect(ids(10, 2)).not.toEqual(ids(10, 1));
});
