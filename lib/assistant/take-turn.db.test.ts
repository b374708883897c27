import { beforeEach, describe, expect, test, vi } from "vitest";
import { db } from "@/lib/db/database";
import { admin, call, newVisitor, rawCall, signedIn } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import * as builtIn from "./built-in/built-in-reader";
import { takeTurn } from "./take-turn";

useDatabase();

const CONTACTS = { contactDetails: "hello@shop.example\n020 7946 0000", urgentLine: "Ring the night bell." };

beforeEach(async () => {
  vi.restoreAllMocks();
  await admin("PATCH", "/api/admin/settings", { ...CONTACTS, phoneRegion: "GB" });
  await admin("PUT", "/api/admin/articles/shipping", {
    title: "Shipping",
    body: "We ship to Norway by sea. Shipping to Norway takes nineteen days.",
  });
});

const messagesOf = async (visitor: Awaited<ReturnType<typeof newVisitor>>, query = "") =>
  (await visitor.call("GET", `/api/conversations/${visitor.conversationId}/messages${query}`)).body;

describe("a reply", () => {
  test("is stored as it was sent, after its message and with a trace", async () => {
    const visitor = await newVisitor();
    const reply = await visitor.say("How long does shipping to Norway take?", { clientMessageId: "a:1" });
    expect(reply).toMatchObject({ kind: "answer", text: expect.stringContaining("nineteen days") });
    expect(await messagesOf(visitor)).toEqual({
      items: [expect.objectContaining({ role: "visitor", clientMessageId: "a:1" }), { ...reply, role: "assistant" }],
      nextCursor: null,
      withStaff: false,
      working: false,
    });
    const { body: trace } = await admin("GET", `/api/admin/messages/${reply.id}/trace`);
    expect(trace.reader).toBe("built-in");
    expect(trace.steps.at(-1)).toEqual({ type: "decision", kind: "answer" });
  });

  test("follows the message's language, and a number keeps the conversation's", async () => {
    const visitor = await newVisitor({ locale: "en-GB", timeZone: "Asia/Shanghai" });
    expect((await visitor.say("你们卖雨伞吗")).text).toContain("没有找到");
    expect((await visitor.say("4821")).text).toContain("没有找到");
    expect(await db().visitor.findFirst()).toMatchObject({ locale: "zh", timeZone: "Asia/Shanghai" });
    expect((await visitor.say("Do you sell umbrellas?")).text).toContain("I found nothing");
  });

  test("that stops gives the contact details and offers a message", async () => {
    const reply = await (await newVisitor()).say("Do you sell umbrellas?");
    expect(reply).toMatchObject({ kind: "stop", citations: [], offers: ["message"] });
    for (const detail of ["hello@shop.example", "020 7946 0000", "night bell"]) expect(reply.text).toContain(detail);
  });

  test("invents no refund policy", async () => {
    const reply = await (await newVisitor()).say("你们支持退款吗");
    expect(reply).toMatchObject({ kind: "handoff", citations: [] });
    expect(reply.text).not.toContain("退款");
  });

  test.each([
    ["deleted", () => admin("DELETE", "/api/admin/articles/shipping")],
    [
      "unpublished",
      () => admin("PUT", "/api/admin/articles/shipping", { title: "Shipping", body: "nineteen", published: false }),
    ],
  ])("never again rests on an article that was %s", async (_, remove) => {
    const visitor = await newVisitor();
    await visitor.say("How long does shipping to Norway take?");
    await visitor.say("open the shipping page");
    await remove();
    const read = vi.spyOn(builtIn, "readBuiltIn");
    for (const message of ["the first one", "How long does shipping to Norway take?", "and by sea?"]) {
      expect(JSON.stringify(await visitor.say(message))).not.toMatch(/nineteen|articles\/shipping/);
    }
    expect(read.mock.calls[0]![0].history.map(({ role }) => role)).toEqual(["visitor", "visitor"]);
    expect((await messagesOf(visitor)).items[1].text).toContain("nineteen");
  });

  test("is a handoff, with its trace, when the reader throws", async () => {
    vi.spyOn(builtIn, "readBuiltIn").mockImplementationOnce(() => {
      throw new RangeError("secret");
    });
    const visitor = await newVisitor();
    const reply = await visitor.say("Do you ship to Norway?");
    expect(reply.kind).toBe("handoff");
    expect(await db().handoff.findMany()).toMatchObject([{ reason: "error", text: "Do you ship to Norway?" }]);
    const { steps } = (await admin("GET", `/api/admin/messages/${reply.id}/trace`)).body;
    expect(steps).toContainEqual({ type: "fallback", cause: "error", detail: "RangeError" });
    expect((await visitor.say("Do you ship to Norway?")).kind).toBe("answer");
  });
});

describe("a handoff", () => {
  test("is stored with its event, once while it is open", async () => {
    const visitor = await newVisitor();
    const reply = await visitor.say("转人工");
    expect(reply).toMatchObject({ kind: "handoff", offers: ["message"], choices: [{ label: "预约回电" }] });
    expect(reply.text).toContain("目前没有工作人员在线");
    await visitor.say("人工客服");
    const [handoff, ...others] = await db().handoff.findMany();
    expect([handoff, others]).toMatchObject([{ reason: "person", text: "转人工" }, []]);
    expect(await db().event.findMany()).toMatchObject([{ type: "handoff.created", data: { id: handoff!.id } }]);
    expect((await db().conversation.findFirstOrThrow()).waitingSince).not.toBeNull();

    await visitor.say("我要退款");
    await admin("DELETE", `/api/admin/conversations/${visitor.conversationId}/waiting`);
    await visitor.say("转人工");
    expect(await db().event.count({ where: { type: "handoff.created" } })).toBe(3);
  });

  test("says when someone is there", async () => {
    const { user } = await signedIn("owner");
    await db().user.update({ where: { id: user.id }, data: { lastSeenAt: new Date() } });
    expect((await (await newVisitor()).say("Talk to a person")).text).toContain("Someone is online now");
  });

  test("passes on a contact given with it, and does not ask for one again", async () => {
    const visitor = await newVisitor();
    await visitor.say("I want a refund. My email is Sam_Lee@Example.com");
    expect(await db().event.findFirst()).toMatchObject({ contact: "sam_lee@example.com" });
    const { text } = await visitor.say("Talk to a person");
    expect(text).toContain("sam_lee@example.com");
    expect(text).not.toContain("How can they reach you");
  });

  test("has no word on call-backs with booking off", async () => {
    await admin("PATCH", "/api/admin/settings", { bookingEnabled: false });
    for (const message of ["Talk to a person", "Please call me back", "请给我回电", "能便宜点吗"]) {
      const reply = await (await newVisitor()).say(message);
      expect(reply).toMatchObject({ kind: "handoff", text: expect.stringContaining("hello@shop.example") });
      expect(JSON.stringify(reply)).not.toMatch(/call|book|回电|预约/i);
    }
  });

  test("in the playground reaches nobody", async () => {
    await newVisitor();
    const { reply } = await takeTurn(await db().visitor.findFirstOrThrow(), { message: "human" }, { playground: true });
    expect(reply?.kind).toBe("handoff");
    expect([await db().handoff.count(), await db().event.count()]).toEqual([0, 0]);
    expect(await db().conversation.findFirst()).toMatchObject({ playground: true, waitingSince: null });
  });
});

describe("the routes", () => {
  test("keep apart two browsers that gave the same email", async () => {
    const [one, other] = [await newVisitor(), await newVisitor()];
    const { id, draft } = await one.say("I'm Ada. Call me tomorrow at 3pm about a secret plan, ada@example.com", {
      clientMessageId: "same",
    });
    const theirs = await other.say("Please contact me at ada@example.com", { clientMessageId: "same" });
    expect(JSON.stringify([theirs, await other.say(`confirm ${draft.code}`)])).not.toMatch(/secret|Ada/);
    const refused = [
      await other.call("GET", `/api/conversations/${one.conversationId}/messages`),
      await other.call("DELETE", `/api/conversations/${one.conversationId}/turn`),
      await other.call("POST", "/api/chat", { message: "hi", conversationId: one.conversationId }),
      await other.call("PUT", `/api/messages/${id}/feedback`, { feedback: "down" }),
    ];
    expect(refused.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
    expect((await messagesOf(one)).items).toMatchObject([{}, { draft: { state: "pending" } }]);
    expect(await db().booking.count()).toBe(0);
  });

  test("page a transcript, and keep a thumb", async () => {
    const visitor = await newVisitor();
    const first = await visitor.say("hello");
    const second = await visitor.say("thanks");
    await visitor.call("PUT", `/api/messages/${second.id}/feedback`, { feedback: "up" });
    expect((await messagesOf(visitor, `?after=${first.id}`)).items).toMatchObject([
      { text: "thanks" },
      { feedback: "up" },
    ]);
    const { nextCursor } = await messagesOf(visitor, "?limit=3");
    expect(await messagesOf(visitor, `?cursor=${nextCursor}`)).toMatchObject({
      items: [{ id: second.id }],
      nextCursor: null,
    });
    expect((await messagesOf(visitor, "?cursor=x")).error.fields).toHaveProperty("cursor");
    expect((await messagesOf(visitor, "?after=x")).error.fields).toHaveProperty("after");
  });

  test("stream progress and then the same JSON, and refuse with a status", async () => {
    const { token } = await newVisitor();
    const headers = { accept: "text/event-stream" };
    const body = { message: "Do you ship to Norway?", clientMessageId: "1" };
    const response = await rawCall("POST", "/api/chat", { token, headers, body });
    expect(response.headers.get("cache-control")).toContain("no-transform");
    expect(response.headers.get("x-accel-buffering")).toBe("no");
    const events = [...(await response.text()).matchAll(/event: (\w+)\ndata: (.*)\n\n/g)];
    const stored = (await call("POST", "/api/chat", { token, body })).body;
    expect([events[0]![1], JSON.parse(events[0]![2]!).conversationId]).toEqual(["progress", stored.conversationId]);
    expect([events.at(-1)![1], JSON.parse(events.at(-1)![2]!)]).toEqual(["reply", stored]);
    expect(
      (await call("POST", "/api/chat", { token, headers, body: { message: "hi", conversationId: "x" } })).status,
    ).toBe(404);
  });
});
