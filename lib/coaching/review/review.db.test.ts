import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { db } from "@/lib/db/database";
import { applyRetention } from "@/lib/privacy/apply-retention";
import { admin, newVisitor, signedIn } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { untilEmbedded, useLocalModels } from "@/tests/support/local-models";
import { closeAnswered } from "./close-answered";
import { examineLatest } from "./examine";

useDatabase();

const PARKING = "Is there free parking?";
const REPAIR = "Can you give me a quote for repairing my bicycle?";
const VOUCHERS = "Do you sell gift vouchers?";

const put = (slug: string, title: string, body: string) => admin("PUT", `/api/admin/articles/${slug}`, { title, body });
const queue = async (view = "open") => (await admin("GET", `/api/admin/review?view=${view}`)).body.items;
const mark = (id: string, mark: string | null) => admin("PUT", `/api/admin/review/${id}/mark`, { mark });
const insights = async () => (await admin("GET", "/api/admin/insights")).body;
const ask = async (message: string) => (await newVisitor()).say(message);

async function dislike(message: string) {
  const visitor = await newVisitor();
  const reply = await visitor.say(message);
  await visitor.call("PUT", `/api/messages/${reply.id}/feedback`, { feedback: "down" });
  return { ...visitor, reply };
}

async function drawn(message: string) {
  await examineLatest();
  const reply = await ask(message);
  vi.mocked(Math.random).mockReturnValue(0.01);
  await examineLatest();
  vi.mocked(Math.random).mockReturnValue(0.5);
  return reply;
}

beforeEach(async () => {
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  await put("parking", "Parking", "There is free parking behind the shop.");
  await put("dogs", "Dogs", "Dogs are welcome in the shop.");
});
afterEach(() => void vi.restoreAllMocks());

describe("what reaches the queue", () => {
  test("a stop and an unwritten price do; a sure answer, small talk and a plain request do not", async () => {
    for (const message of [VOUCHERS, REPAIR, PARKING, "hello", "I want to talk to a person"]) await ask(message);
    await admin("POST", "/api/admin/playground", { message: "Is there a swimming pool?" });
    expect(await queue()).toMatchObject([
      { question: REPAIR, reasons: ["unwritten"], reply: { kind: "handoff" } },
      { question: VOUCHERS, reasons: ["stop"], visitors: 1 },
    ]);
    expect((await admin("GET", "/api/admin/review/counts")).body).toEqual({ open: 2, wrong: 0 });
  });

  test("a thumb down leads it, however late it comes, and leaves when it is taken back", async () => {
    const visitor = await newVisitor();
    const { id } = await visitor.say(PARKING);
    await ask(VOUCHERS);
    expect(await queue()).toHaveLength(1);
    await visitor.call("PUT", `/api/messages/${id}/feedback`, { feedback: "down" });
    expect(await queue()).toMatchObject([{ id, reasons: ["thumb"] }, { reasons: ["stop"] }]);
    await visitor.call("PUT", `/api/messages/${id}/feedback`, { feedback: null });
    expect(await queue()).toHaveLength(1);
  });

  test.each([
    ["no, I meant is parking free for customers", "repeated"],
    ["let me talk to a human", "person"],
    ["please call me back", "person"],
    ["Are dogs welcome?", undefined],
    ["thanks", undefined],
  ])("an answer followed by %j: %s", async (next, reason) => {
    const visitor = await newVisitor();
    const { id } = await visitor.say(PARKING);
    expect(await queue()).toEqual([]);
    await visitor.say(next);
    expect((await queue()).find((item: any) => item.id === id)?.reasons).toEqual(reason && [reason]);
  });

  test("what an older version's gaps had dismissed stays closed", async () => {
    await db().settledMiss.create({ data: { messageId: (await ask(VOUCHERS)).id } });
    expect(await queue()).toEqual([]);
  });

  test("more replies than a batch are all examined, once", async () => {
    const visitor = await newVisitor();
    await visitor.say("hello");
    const conversationId = visitor.conversationId!;
    const data = Array.from({ length: 230 }, (_, at) => [
      { id: `q${at}`, conversationId, role: "visitor" as const, text: `Do you stock part ${at}?` },
      { id: `r${at}`, conversationId, role: "assistant" as const, text: "No.", kind: "stop", replyToId: `q${at}` },
    ]);
    await db().message.createMany({ data: data.flat() });
    await Promise.all([1, 2].map(() => examineLatest(new AbortController().signal)));
    expect((await admin("GET", "/api/admin/review/counts")).body.open).toBe(230);
    const { nextCursor } = (await admin("GET", "/api/admin/review?limit=200")).body;
    expect((await admin("GET", `/api/admin/review?cursor=${nextCursor}`)).body.items).toHaveLength(30);
  });
});

describe("grouping", () => {
  const sizes = async () => (await queue()).map((item: any) => item.visitors);

  test("by words, it joins a rewording and keeps two countries apart", async () => {
    for (const message of ["Do you deliver to France?", "can you deliver to france", "Do you deliver to Ireland?"])
      await ask(message);
    expect(await queue()).toMatchObject([
      { visitors: 2, otherWordings: ["Do you deliver to France?"] },
      { visitors: 1, question: "Do you deliver to Ireland?" },
    ]);
  });

  describe("by meaning", () => {
    useLocalModels();

    test("it joins other words, across batches, and still keeps them apart", async () => {
      await untilEmbedded();
      for (const message of ["Do you deliver to France?", "Do you deliver to Ireland?", "Can you ship to France?"]) {
        await ask(message);
        await examineLatest();
      }
      expect(await sizes()).toEqual([2, 1]);
    });
  });
});

describe("marks", () => {
  test("an owner marks a whole item wrong, and it waits for an admin; a mark can be taken back", async () => {
    const owner = await signedIn("owner");
    const [first] = [await ask(VOUCHERS), await ask(VOUCHERS)];
    expect((await owner.call("PUT", `/api/admin/review/${first.id}/mark`, { mark: "wrong" })).status).toBe(204);
    expect([await queue(), await queue("wrong")]).toMatchObject([[], [{ visitors: 2, state: "wrong" }]]);
    await mark(first.id, "fixed");
    expect([await queue("wrong"), await queue("closed")]).toMatchObject([[], [{ visitors: 2, state: "fixed" }]]);
    await mark(first.id, null);
    expect([await queue(), await queue("closed")]).toMatchObject([[{ visitors: 2, state: "open" }], []]);
  });

  test("a reply that was marked right does not come back, and one that was dismissed does", async () => {
    await mark((await ask("Who won the world cup?")).id, "right");
    await mark((await ask(VOUCHERS)).id, "dismissed");
    await ask("Who won the world cup?");
    await ask(VOUCHERS);
    expect(await queue()).toMatchObject([{ question: VOUCHERS, visitors: 1 }]);
  });

  test("a reply that was never queued can be marked wrong, but no other message", async () => {
    const { id } = await ask(PARKING);
    await mark(id, "wrong");
    expect(await queue("wrong")).toMatchObject([{ id, reasons: [] }]);
    const { replyToId } = await db().message.findUniqueOrThrow({ where: { id } });
    for (const other of [replyToId!, "missing"]) expect((await mark(other, "wrong")).status).toBe(404);
    expect((await mark(id, "maybe")).status).toBe(422);
  });

  test("a reply to fix comes with its wordings and with what staff wrote after it", async () => {
    const other = await ask("do you sell a gift voucher");
    const visitor = await newVisitor();
    const { id } = await visitor.say(VOUCHERS);
    await admin("POST", `/api/admin/conversations/${visitor.conversationId}/messages`, { text: "Yes, at the till." });
    await examineLatest();
    expect((await admin("GET", `/api/admin/review/${id}`)).body).toMatchObject({
      wordings: [
        { text: VOUCHERS, messageId: id },
        { text: "do you sell a gift voucher", messageId: other.id },
      ],
      staffReplies: ["Yes, at the till."],
    });
    const { reply } = (await admin("POST", "/api/admin/playground", { message: VOUCHERS })).body;
    expect((await admin("GET", `/api/admin/review/${reply.id}`)).body).toMatchObject({
      wordings: [{ text: VOUCHERS, messageId: null }],
      state: null,
    });
  });
});

describe("closing by itself", () => {
  test("an item closes when any article comes to answer it, and not on another edit", async () => {
    await ask(VOUCHERS);
    await dislike(PARKING);
    await put("dogs", "Dogs", "Dogs on a lead are welcome in the shop.");
    await put("parking", "Parking", "There is free parking behind the shop.");
    await closeAnswered();
    expect(await queue()).toHaveLength(2);
    await put("presents", "Gift vouchers", "We sell gift vouchers at the front desk.");
    await closeAnswered();
    expect(await queue()).toMatchObject([{ question: PARKING }]);
    expect(await queue("closed")).toMatchObject([{ question: VOUCHERS, state: "answered" }]);
    expect(await db().conversation.count()).toBe(2);
  });

  test("an approved answer or a topic closes it too, though it was marked wrong", async () => {
    await mark((await dislike(PARKING)).reply.id, "wrong");
    await ask(VOUCHERS);
    await admin("POST", "/api/admin/answers", { questions: [PARKING], text: "Only after six in the evening." });
    await admin("POST", "/api/admin/topics", { questions: [VOUCHERS] });
    await closeAnswered();
    expect([await queue(), await queue("wrong")]).toEqual([[], []]);
    expect(await db().handoff.count()).toBe(0);
  });

  test("a reply of the sample waits for its mark", async () => {
    await drawn(PARKING);
    await put("parking", "Parking", "There is free parking in front of the shop.");
    await closeAnswered();
    expect(await queue()).toMatchObject([{ reasons: ["sample"] }]);
  });
});

describe("insights", () => {
  test("the share of right answers counts the random sample and nothing else", async () => {
    const [right, wrong] = [await drawn(PARKING), await drawn("Are dogs welcome?")];
    await drawn(VOUCHERS);
    expect((await insights()).sample).toEqual({ right: 0, marked: 0, unmarked: 2 });
    await mark(right.id, "right");
    await mark(wrong.id, "fixed");
    await mark((await dislike("Is parking free behind the shop?")).reply.id, "wrong");
    expect((await insights()).sample).toEqual({ right: 1, marked: 2, unmarked: 0 });
  });

  test("the top topics are by question and by page, without small talk", async () => {
    for (const message of [PARKING, PARKING, "is the parking free", VOUCHERS, "hello"]) await ask(message);
    expect((await insights()).topics).toEqual({
      of: 4,
      questions: [
        { question: PARKING, asked: 3, answered: 3 },
        { question: VOUCHERS, asked: 1, answered: 0 },
      ],
      pages: [{ title: "Parking", answers: 3 }],
    });
  });
});

describe("privacy", () => {
  async function taughtFromAVisitor() {
    const { id } = await ask(VOUCHERS);
    await admin("POST", "/api/admin/answers", { questions: [{ text: VOUCHERS, messageId: id }], text: "We do." });
    expect(await queue()).toHaveLength(1);
    expect((await admin("GET", "/api/admin/checks")).body.items).toHaveLength(1);
    const { id: visitorId } = await db().visitor.findFirstOrThrow();
    return { visitorId, browsers: [visitorId] };
  }
  const stored = async () => [await db().examinedReply.count(), await db().savedCheck.count()];

  test("an export holds what Review stored, and erasure removes it with the check", async () => {
    const person = await taughtFromAVisitor();
    const { browsers } = (await admin("POST", "/api/admin/privacy/exports", person)).body;
    expect(browsers[0].conversations[0].messages[1].examined).toMatchObject({ asked: VOUCHERS, reason: "stop" });
    await admin("POST", "/api/admin/privacy/erasures", person);
    expect(await stored()).toEqual([0, 0]);
  });

  test("so does retention", async () => {
    await taughtFromAVisitor();
    await admin("PATCH", "/api/admin/settings", { retentionDays: 30 });
    await applyRetention(new Date(Date.now() + 31 * 86_400_000));
    expect(await stored()).toEqual([0, 0]);
  });
});
