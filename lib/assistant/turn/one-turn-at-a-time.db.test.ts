import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { db } from "@/lib/db/database";
import { admin, newVisitor, rawCall, withEnvironment } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { type ModelServer, startModelServer, wellBehaved } from "@/tests/support/model-server";

useDatabase();

const NORWAY = "How long does shipping to Norway take?";
const PERU = "How long does shipping to Peru take?";

let model: ModelServer;
let visitor: Awaited<ReturnType<typeof newVisitor>>;
let release: () => void;

beforeAll(async () => void (model = await startModelServer()));
afterAll(() => model.close());

/** The model holds every call until `release`, so no test depends on how long anything takes. */
beforeEach(async () => {
  withEnvironment(model.environment);
  const released = new Promise<void>((resolve) => (release = resolve));
  model.behave(async (call, index) => (await released, wellBehaved(call, index)));
  const body = "Shipping to Norway takes nineteen days. Shipping to Peru takes forty days.";
  await admin("PUT", "/api/admin/articles/shipping", { title: "Shipping", body });
  visitor = await newVisitor();
  await visitor.say("hello");
});

const until = (check: () => unknown) => vi.waitFor(check, { timeout: 20_000, interval: 10 });
const transcript = async () =>
  (await visitor.call("GET", `/api/conversations/${visitor.conversationId}/messages`)).body;
const said = async () => (await transcript()).items.slice(2).map((item: any) => item.kind ?? item.text);

async function working(message: string, extra = {}) {
  const reply = visitor.say(message, extra);
  await until(() => expect(model.calls).toHaveLength(1));
  return { reply };
}

async function queued(message: string, extra = {}) {
  const reply = visitor.say(message, extra);
  await until(async () => expect(await said()).toContain(message));
  return { reply };
}

test("the message is stored before the model is called, and a repeat joins its turn", async () => {
  const { reply } = await working(NORWAY, { clientMessageId: "1" });
  expect(await transcript()).toMatchObject({ working: true, items: [{}, {}, { text: NORWAY }] });
  const joined = visitor.say(NORWAY, { clientMessageId: "1" });
  release();
  expect(await joined).toEqual(await reply);
  expect(await visitor.say(NORWAY, { clientMessageId: "1" })).toEqual(await reply);
  expect(await said()).toEqual([NORWAY, "answer"]);
  expect(model.calls).toHaveLength(1);
});

test("one first message sent five times at once makes one conversation", async () => {
  release();
  const sent = Array.from({ length: 5 }, () =>
    visitor.call("POST", "/api/chat", { message: NORWAY, clientMessageId: "1" }),
  );
  const responses = await Promise.all(sent);
  expect(new Set(responses.map(({ body }) => `${body.conversationId} ${body.reply.id}`)).size).toBe(1);
  expect([await db().conversation.count(), model.calls.length]).toEqual([2, 1]);
});

test("other questions wait their turn in order, and past five are refused unstored", async () => {
  const turns = [await working(NORWAY)];
  for (const place of "ABCDE") turns.push(await queued(`Do you ship to Peru ${place}?`));
  const refused = await visitor.call("POST", "/api/chat", { message: PERU, conversationId: visitor.conversationId });
  expect([refused.status, refused.headers.has("retry-after"), model.calls.length]).toEqual([429, true, 1]);
  release();
  const replies = await Promise.all(turns.map(({ reply }) => reply));
  const { items, working: isWorking } = await transcript();
  expect(items.slice(8).map(({ id }: any) => id)).toEqual(replies.map(({ id }) => id));
  expect(isWorking).toBe(false);
});

test("messages that race each get one reply", async () => {
  release();
  const replies = await Promise.all([..."ABCDE"].map((place) => visitor.say(`Do you ship to Peru ${place}?`)));
  expect(new Set(replies.map(({ id }) => id)).size).toBe(5);
  expect(await db().conversation.findFirst()).toMatchObject({ leaseUntil: null, queue: [] });
});

test.each(["by sea", "sorry, I meant Peru"])("“%s” restarts the turn with both messages", async (addition) => {
  const first = await working(NORWAY, { clientMessageId: "1" });
  const second = await queued(addition);
  expect(await first.reply).toBeNull();
  release();
  expect((await second.reply).kind).toBe("answer");
  expect(model.calls.at(-1)!.prompt).toContain(`${NORWAY} ${addition}`);
  expect(await visitor.say(NORWAY, { clientMessageId: "1" })).toBeNull();
  expect(await said()).toEqual([NORWAY, addition, "answer"]);
});

test("a typed cancel drops the turn and the queue, and says so", async () => {
  const turns = [await working(NORWAY), await queued(PERU)];
  expect(await visitor.say("算了")).toMatchObject({ kind: "smalltalk", text: expect.stringContaining("已停止") });
  release();
  expect(await Promise.all(turns.map(({ reply }) => reply))).toEqual([null, null]);
  expect(await said()).toEqual([NORWAY, PERU, "算了", "smalltalk"]);
});

test("the stop route ends a turn whose model never answers", async () => {
  const { reply } = await working(NORWAY);
  expect((await visitor.call("DELETE", `/api/conversations/${visitor.conversationId}/turn`)).status).toBe(204);
  expect(await reply).toBeNull();
  expect(await transcript()).toMatchObject({ working: false });
  expect(await db().handoff.count()).toBe(0);
  release();
});

test("what has been passed on is not cancelled, and it says so", async () => {
  await visitor.say("Talk to a person");
  expect((await visitor.say("cancel")).text).toContain("already been sent");
  expect(await db().handoff.count({ where: { handledAt: null } })).toBe(1);
});

test("staff replying drop the pending reply; handed back, old history causes no handoff", async () => {
  await visitor.say("I want to talk to a person");
  const { reply } = await working(NORWAY);
  await admin("POST", `/api/admin/conversations/${visitor.conversationId}/messages`, { text: "Sam here." });
  release();
  expect(await reply).toBeNull();

  expect(await visitor.say("I want a refund", { clientMessageId: "held" })).toBeNull();
  expect(await visitor.say("I want a refund", { clientMessageId: "held" })).toBeNull();
  expect(await db().event.findMany({ where: { type: "message.created" } })).toMatchObject([
    { data: { text: "I want a refund" } },
  ]);
  expect((await db().conversation.findFirstOrThrow()).waitingSince).not.toBeNull();
  expect(await transcript()).toMatchObject({ withStaff: true, working: false });

  await admin("DELETE", `/api/admin/conversations/${visitor.conversationId}/takeover`);
  // What staff left unanswered keeps waiting for them.
  const open = await db().handoff.findMany({ where: { handledAt: null } });
  expect(open).toMatchObject([{ text: "I want a refund" }]);
  expect(await visitor.say("I want a refund", { clientMessageId: "held" })).toBeNull();
  expect((await visitor.say(PERU)).kind).toBe("answer");
  expect((await said()).slice(2)).toEqual([NORWAY, "Sam here.", "I want a refund", PERU, "answer"]);
  expect(await db().handoff.findMany({ where: { handledAt: null } })).toEqual(open);
});

test("a turn whose process died blocks nothing, and a repeat reruns it", async () => {
  release();
  const { visitorId, id: conversationId } = await db().conversation.findFirstOrThrow();
  const dead = await db().message.create({
    data: { conversationId, role: "visitor", text: NORWAY, clientKey: `${visitorId}:1` },
  });
  const left = { turn: 9, answeringId: dead.id, queue: ["another dead one"], leaseUntil: new Date(Date.now() + 300) };
  await db().conversation.update({ where: { id: conversationId }, data: left });
  expect((await visitor.say(PERU)).kind).toBe("answer");
  const rerun = await visitor.say(NORWAY, { clientMessageId: "1" });
  expect(await db().message.findUnique({ where: { replyToId: dead.id } })).toMatchObject({ id: rerun.id });
});

test("a slow turn keeps its lease, and its reply outlives the client", async () => {
  const body = { message: NORWAY, conversationId: visitor.conversationId };
  const stream = await rawCall("POST", "/api/chat", {
    token: visitor.token,
    headers: { accept: "text/event-stream" },
    body,
  });
  await stream.body!.cancel();
  const leaseEnd = async () => (await db().conversation.findFirstOrThrow()).leaseUntil!.getTime();
  const first = await leaseEnd();
  await until(async () => expect(await leaseEnd()).toBeGreaterThan(first));
  release();
  await until(async () => expect(await said()).toEqual([NORWAY, "answer"]));
});
