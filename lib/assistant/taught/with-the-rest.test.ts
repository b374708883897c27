import { expect, test } from "vitest";
import type { Match } from "@/lib/teaching/matching/match-lessons";
import type { Answer } from "../reader";
import { withAnyRequest } from "./with-the-rest";

const ANSWER: Answer = { kind: "answer", text: "Our prices are fixed.", citations: [] };
const MATCH = { wording: "Can you give me a discount?", isSure: false } as Match;

test.each([
  ["could you knock 10% off for me", undefined],
  ["I want my money back", { kind: "handoff", reason: "refund" }],
])("an answer that was taught for one request settles that kind alone: %s", async (message, rest) => {
  expect(((await withAnyRequest(ANSWER, message, MATCH)) as Answer).rest).toEqual(rest);
});
