import { describe, expect, test } from "vitest";
import type { ReplyContent } from "@/lib/contracts/chat";
import type { TraceStep } from "@/lib/contracts/trace";
import { useLocalModels } from "@/tests/support/local-models";
import { reasonOf } from "./reason";

const PAGE = { slug: "tables", title: "Tables" };

const answer = (quote: string): ReplyContent => ({
  kind: "answer",
  text: quote,
  citations: [{ ...PAGE, url: null, quote }],
});
const search = (by: "meaning" | "words", found = [PAGE]): TraceStep => ({
  type: "search",
  query: "How long are the tables?",
  by,
  found,
});
const match = (score: number): TraceStep => ({ type: "match", score, needed: 0.54, missing: [] });
const checked = (verdict: "kept" | "replaced" | "dropped"): TraceStep => ({
  type: "check",
  sentences: [{ text: "", verdict }],
});

const SETTLES = answer("Our tables are 180 cm long and 75 cm wide.");
const BESIDE = answer("Please stack the chairs before you leave.");

test.each<[string, TraceStep[], string | null]>([
  ["a narrow call by words", [search("words"), match(0.72)], "doubtful"],
  ["a clear one", [search("words"), match(0.93)], null],
  ["a narrow call whose models have since gone", [search("meaning"), match(0.6)], "doubtful"],
  ["a model's answer that the check reworded", [search("words"), checked("replaced")], null],
  ["one with a sentence struck out", [search("words"), checked("dropped")], "doubtful"],
  ["one from a page that no search found", [search("words", []), checked("kept")], "doubtful"],
  [
    "an approved answer",
    [search("words"), match(0.6), { type: "taught", kind: "answer", id: "1", by: "words", score: 1 }],
    null,
  ],
  [
    "one that only probably fits",
    [search("words"), { type: "taught", kind: "answer", id: "1", by: "words", score: 0.62 }],
    "doubtful",
  ],
])("%s", async (_, steps, reason) => {
  expect(await reasonOf(SETTLES, steps)).toBe(reason);
});

test.each([
  ["refund", 0.95, "unwritten"],
  ["order", 0.6, "doubtful"],
  ["order", 0.95, null],
])("a handoff for %s at %d: %s", async (reason, score, expected) => {
  const steps: TraceStep[] = [
    { type: "intent", intent: reason, score },
    { type: "decision", kind: "handoff", reason },
  ];
  expect(await reasonOf({ kind: "handoff", text: "", citations: [] }, steps)).toBe(expected);
});

describe("with the local models", () => {
  useLocalModels();

  test("at the same confidence, a quote beside the point is doubted and one that settles it is not", async () => {
    const steps = [search("meaning"), match(0.7)];
    expect([await reasonOf(BESIDE, steps), await reasonOf(SETTLES, steps)]).toEqual(["doubtful", null]);
  });
});
