import { expect, test, vi } from "vitest";
import { db } from "@/lib/db/database";
import { admin, newVisitor } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { type Behaviour, wellBehaved } from "@/tests/support/model-server";
import { stepsOf, traceOf, useModelSite } from "@/tests/support/model-site";

useDatabase();
const model = useModelSite();

const QUESTION = "How long does standard delivery take?";

const setBudgets = (budgets: object) => admin("PATCH", "/api/admin/settings", { budgets });
const status = async () => (await admin("GET", "/api/admin/model")).body;
const warnings = async () => (await db().event.findMany({ where: { type: "budget.reached" } })).map(({ data }) => data);

test.each<[string, object, number, Behaviour]>([
  ["repeat", {}, 2, () => ({ tool: "search", input: { query: "delivery" } })],
  ["steps", { steps: 3 }, 3, (_call, index) => ({ tool: "search", input: { query: `delivery ${index}` } })],
])(
  "past the %s budget the visitor is handed off with what was read, and the owner is warned once",
  async (budget, budgets, calls, behaviour) => {
    await setBudgets(budgets);
    for (let turn = 0; turn < 2; turn++) {
      model.behave(behaviour);
      const reply = await (await newVisitor()).say(QUESTION);
      expect(reply).toMatchObject({ kind: "handoff", citations: [] });
      expect(reply.links[0]).toMatchObject({ slug: "delivery" });
      expect(await stepsOf(reply, "budget")).toEqual([{ type: "budget", budget }]);
      expect(model.calls.length).toBeLessThanOrEqual(calls);
    }
    expect(await db().handoff.findMany()).toMatchObject([{ reason: "budget" }, { reason: "budget" }]);
    expect(await warnings()).toMatchObject([{ budget }]);
  },
);

test("when time runs out the built-in reader answers if it can, and otherwise the visitor is handed off", async () => {
  await setBudgets({ seconds: 1 });
  model.behave(() => "hang");
  const answered = await (await newVisitor()).say(QUESTION);
  expect(answered).toMatchObject({ kind: "answer", citations: [{ slug: "delivery" }] });
  expect((await traceOf(answered)).reader).toBe("built-in");
  expect(await stepsOf(answered, "budget")).toEqual([{ type: "budget", budget: "time" }]);
  const handedOff = await (await newVisitor()).say("Do you sell kayaks?");
  expect(handedOff).toMatchObject({ kind: "handoff", links: expect.arrayContaining([expect.anything()]) });
  expect(await db().handoff.findMany()).toMatchObject([{ reason: "budget" }]);
  expect(await warnings()).toMatchObject([{ budget: "time" }]);
});

test.each([
  ["I want my money back for the lamp I bought.", { kind: "handoff" }, [{ reason: "refund" }]],
  ["Delivery", { kind: "answer" }, []],
])("when time runs out, the built-in reader's reading of %j stands", async (message, reply, handoffs) => {
  await setBudgets({ seconds: 1 });
  model.behave(() => "hang");
  expect(await (await newVisitor()).say(message)).toMatchObject(reply);
  expect(model.calls).toHaveLength(1);
  expect(await db().handoff.findMany()).toMatchObject(handoffs);
});

test("a conversation past its tokens is handed off, and others go on", async () => {
  await setBudgets({ conversationTokens: 1_500 });
  const visitor = await newVisitor();
  const kinds = [];
  for (let turn = 0; turn < 4; turn++) kinds.push((await visitor.say(QUESTION)).kind);
  expect(kinds).toEqual(["answer", "answer", "handoff", "handoff"]);
  expect(model.calls).toHaveLength(2);
  expect((await status()).tokensToday).toBe(1_880);
  expect(await warnings()).toEqual([{ budget: "conversation", limit: 1_500, conversationId: visitor.conversationId }]);
  expect((await (await newVisitor()).say(QUESTION)).kind).toBe("answer");
});

test("with the day's tokens spent, a new visitor causes no call, and still gets quotes, leaves a message and books", async () => {
  await setBudgets({ dayTokens: 900 });
  await (await newVisitor()).say(QUESTION);
  expect(await status()).toMatchObject({ tokensToday: 940, dayBudgetSpent: true });
  model.behave(wellBehaved);

  const visitor = await newVisitor();
  const reply = await visitor.say(QUESTION);
  expect(reply).toMatchObject({ kind: "answer", citations: [{ slug: "delivery" }] });
  expect((await traceOf(reply)).reader).toBe("built-in");
  expect((await visitor.call("POST", "/api/leads", { contact: "ann@example.com", message: "Hello" })).status).toBe(201);
  const { draft } = await visitor.say("Please call me back on +44 20 7946 0958, any time, about delivery");
  expect((await visitor.say(`confirm ${draft.code}`)).kind).toBe("receipt");
  expect(model.calls).toEqual([]);
  expect(await warnings()).toEqual([{ budget: "day", limit: 900, conversationId: null }]);
});

test("turns that start together cannot all slip under the day's budget", async () => {
  await setBudgets({ dayTokens: 100 });
  const visitors = await Promise.all(Array.from({ length: 6 }, () => newVisitor()));
  const replies = await Promise.all(visitors.map((visitor) => visitor.say(QUESTION)));
  expect(replies.map(({ kind }) => kind)).toEqual(Array(6).fill("answer"));
  expect(model.calls).toHaveLength(1);
});

test("tokens are estimated when the provider reports none", async () => {
  model.behave(async (call, index) => ({ ...((await wellBehaved(call, index)) as object), usage: null }));
  await (await newVisitor()).say(QUESTION);
  const { tokensUsed } = await db().conversation.findFirstOrThrow();
  expect(tokensUsed).toBeGreaterThan(JSON.stringify(model.calls[0]!.body).length / 5);
  expect((await status()).tokensToday).toBe(tokensUsed);
});

test("a cancelled turn's call is still counted", async () => {
  model.behave(() => "hang");
  const visitor = await newVisitor();
  await visitor.say("Hello");
  const pending = visitor.say(QUESTION);
  await vi.waitFor(() => expect(model.calls).toHaveLength(1), { timeout: 20_000 });
  await visitor.call("DELETE", `/api/conversations/${visitor.conversationId}/turn`);
  expect(await pending).toBeNull();
  const { tokensUsed } = await db().conversation.findFirstOrThrow();
  expect(tokensUsed).toBeGreaterThan(500);
  expect(await status()).toMatchObject({ tokensToday: tokensUsed, problem: null });
});
