import fc from "fast-check";
import { afterEach, expect, test } from "vitest";
import type { Encoders } from "@/lib/search/meaning/encoders";
import { setLocalModels } from "@/lib/search/meaning/local-models";
import { FINGERPRINT } from "@/scripts/intents/fingerprint";
import { ZERO } from "./by-meaning";
import fitted from "./meaning-weights.json";
import { tellIntent } from "./tell-intent";

afterEach(() => setLocalModels(undefined));

function embedWith(embed: Encoders["embed"]): void {
  setLocalModels({ embed, rerank: async () => [] });
}

test("the weights were fitted to today's examples and embedder (if not, see docs/intents.md)", () => {
  expect(fitted.fingerprint).toBe(FINGERPRINT);
});

test.each([
  ["Do you have a policy on refunds?", "Give me a refund", "refund"],
  ["How much is a massage?", "Could we get a quote for our warehouse?", "price"],
  ["Don't call me", "Call me at 4 on 07400 123456", "call-back"],
  ["What's your email?", "let me speak to a human", "person"],
  ["退款有什么规定", "請給我退款", "refund"],
  ["学生有折扣吗", "给我便宜点吧", "discount"],
  ["一般多久发货", "我的快递怎么还没到", "order"],
])("%s is a question, and %s is a request", async (question, request, name) => {
  expect((await tellIntent(question)).forPerson).toBeLessThan(0.5);
  expect(await tellIntent(request)).toMatchObject({ name, request: name });
});

test("a mixed message keeps its question apart, and a call outranks another request", async () => {
  expect(await tellIntent("What time do you open? I want a refund. Please call me back.")).toMatchObject({
    request: "call-back",
    questions: ["What time do you open?"],
  });
});

test("the embedding decides where the words say nothing", async () => {
  const levels = Float32Array.from(fitted.intents.refund.weights, (level) => level.charCodeAt(0) - ZERO);
  embedWith(async () => [levels.map((level) => level / Math.hypot(...levels))]);
  expect((await tellIntent("верните деньги")).name).toBe("refund");
});

test("words serve when the embedder fails", async () => {
  const byWords = await tellIntent("I want a refund");
  embedWith(() => Promise.reject(new Error("busy")));
  expect(await tellIntent("I want a refund")).toEqual(byWords);
});

test("any text gets chances between 0 and 1", async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "grapheme", maxLength: 600 }), async (text) => {
      const { score, forPerson } = await tellIntent(text);
      expect([score, forPerson].every((chance) => chance > 0 && chance <= 1)).toBe(true);
    }),
    { seed: 1, numRuns: 100, examples: [[""], ["???"], ["constructor"], ["退".repeat(4000)]] },
  );
});
