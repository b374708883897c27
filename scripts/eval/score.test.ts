import { expect, test } from "vitest";
import { isRight, mean } from "./score";

const citing = (...slugs: string[]) => ({ kind: "answer", citations: slugs.map((slug) => ({ slug })) });

test.each([
  ["answer", citing("other", "fees"), true],
  ["answer", citing("other"), false],
  ["answer", citing("fees", "a", "b", "c"), false],
  ["answer", { ...citing("fees"), kind: "clarify" }, false],
  ["stop", { kind: "handoff" }, true],
  ["stop", { kind: "clarify" }, false],
  ["handoff", { kind: "clarify", asking: "contact" }, true],
  ["handoff", { kind: "clarify" }, false],
  ["handoff", { kind: "stop" }, false],
])("expecting %s, %j is right: %s", (wanted, reply, right) => {
  expect(isRight({ expect: wanted, articles: ["fees"] } as any, reply as any)).toBe(right);
});

test("a suite with no such cases stays out of a mean", () => {
  expect(mean([0.5, NaN, 1])).toBe(0.75);
});
