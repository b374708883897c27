import { describe, expect, onTestFinished, test } from "vitest";
import { db } from "@/lib/db/database";
import { admin, newVisitor, signedIn, withEnvironment } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { allOf, minutesAgo, pastBooking, pastChat, pastFollowUp, pastLead, pastVisitor } from "@/tests/support/history";
import { startModelServer, wellBehaved } from "@/tests/support/model-server";
import { endIdleTakeovers } from "./hand-back";
import { sendReminders } from "./send-reminders";
import { isAnyoneThere } from "./staff-presence";

useDatabase();

const inbox = (query = {}) => allOf("/api/admin/conversations", query);
const waiting = (query = {}) => allOf("/api/admin/waiting", query);
const reply = (id: unknown, text: string) => admin("POST", `/api/admin/conversations/${id}/messages`, { text });
const stateOf = async (id: unknown) => (await admin("GET", `/api/admin/conversations/${id}`)).body;
const inMinutes = (minutes: number) => minutesAgo(-minutes);
const reminders = async () =>
  (await db().event.findMany({ where: { type: "reminder.due" } })).map(({ data }) => data as any);

async function handedOff(at: Date, ...texts: string[]) {
  const chat = await pastChat((await pastVisitor()).id, at, [["visitor", "Hello"]], { waitingSince: at });
  const handoffs = texts.map((text, index) => ({ text, createdAt: new Date(at.getTime() + index * 60_000) }));
  await db().handoff.createMany({
    data: handoffs.map((one) => ({ ...one, conversationId: chat.id, reason: "price" })),
  });
  return chat;
}

describe("takeover", () => {
  test("a reply answers the handoff and silences the assistant until it is handed back", async () => {
    await admin("PUT", "/api/admin/articles/parking", { title: "Parking", body: "Parking is free for all guests." });
    const [visitor, owner] = [await newVisitor(), await signedIn("owner", "Front desk")];
    expect((await visitor.say("转人工")).kind).toBe("handoff");
    const path = `/api/admin/conversations/${visitor.conversationId}`;
    expect(await waiting()).toMatchObject([{ type: "handoff", id: visitor.conversationId, text: "转人工" }]);

    expect((await owner.call("POST", `${path}/messages`, { text: "I am here." })).status).toBe(201);
    expect(await waiting()).toEqual([]);
    expect(await stateOf(visitor.conversationId)).toMatchObject({ takenOverBy: "Front desk", handoffReasons: [] });
    const seen = await visitor.call("GET", `/api/conversations/${visitor.conversationId}/messages`);
    expect(seen.body.items.at(-1)).toMatchObject({ role: "staff", text: "I am here.", authorName: "Front desk" });

    expect(await visitor.say("Is parking free?")).toBeNull();
    expect(await waiting()).toMatchObject([{ text: "Is parking free?" }]);
    await owner.call("POST", `${path}/messages`, { text: "One moment." });
    expect((await owner.call("DELETE", `${path}/takeover`)).status).toBe(204);
    expect((await owner.call("DELETE", `${path}/takeover`)).status).toBe(204);
    expect((await visitor.say("Is parking free?")).kind).toBe("answer");
    expect(await waiting()).toEqual([]);
  });

  test("a reply while the assistant works drops its answer, even if staff hand back at once", async () => {
    await admin("PUT", "/api/admin/articles/parking", { title: "Parking", body: "Parking is free for all guests." });
    const visitor = await newVisitor();
    await visitor.say("hello");
    const model = await startModelServer(async (call, index) => {
      if (index === 0) {
        await reply(visitor.conversationId, "Yes, it is.");
        await admin("DELETE", `/api/admin/conversations/${visitor.conversationId}/takeover`);
      }
      return wellBehaved(call, index);
    });
    onTestFinished(model.close);
    withEnvironment(model.environment);
    expect(await visitor.say("Is parking free?", { clientMessageId: "once" })).toBeNull();
    expect(await visitor.say("Is parking free?", { clientMessageId: "once" })).toBeNull();
    const transcript = await allOf(`/api/admin/conversations/${visitor.conversationId}/messages`);
    expect(transcript.slice(2).map(({ role }) => role)).toEqual(["visitor", "staff"]);
    expect((await visitor.say("Is parking free for guests?")).kind).toBe("answer");
  });

  test("an idle takeover ends, and a visitor left unanswered stays waiting and is reminded of", async () => {
    const [answered, ignored] = [await newVisitor(), await newVisitor()];
    for (const visitor of [answered, ignored]) {
      await visitor.say("hello");
      await reply(visitor.conversationId, "Hello from staff");
    }
    await ignored.say("Are you still there?");
    await endIdleTakeovers(inMinutes(29));
    expect(await inbox({ view: "held" })).toHaveLength(2);

    await endIdleTakeovers(inMinutes(31));
    expect(await inbox({ view: "held" })).toEqual([]);
    expect(await answered.say("hello")).not.toBeNull();
    expect(await waiting()).toMatchObject([{ id: ignored.conversationId }]);
    await sendReminders(inMinutes(241));
    expect(await reminders()).toMatchObject([{ subject: "handoff", text: "Are you still there?" }]);
  });

  test("refuses an empty reply and an unknown conversation", async () => {
    const { id } = await handedOff(minutesAgo(1), "Help");
    expect((await reply(id, "  ")).body.error.fields).toHaveProperty("text");
    expect(await stateOf(id)).toMatchObject({ takenOverBy: null });
    expect((await reply("none", "Hi")).status).toBe(404);
    for (const [method, end] of [
      ["GET", ""],
      ["GET", "/messages"],
      ["DELETE", "/takeover"],
      ["DELETE", "/waiting"],
    ]) {
      expect((await admin(method!, `/api/admin/conversations/none${end}`)).status).toBe(404);
    }
  });

  test("someone is there only while a console is in use", async () => {
    const owner = await signedIn("owner");
    await admin("GET", "/api/admin/waiting");
    expect(await isAnyoneThere()).toBe(false);
    await owner.call("GET", "/api/admin/waiting");
    expect(await isAnyoneThere()).toBe(true);
    await db().user.updateMany({ data: { lastSeenAt: minutesAgo(3) } });
    expect(await isAnyoneThere()).toBe(false);
  });
});

describe("the inbox", () => {
  test("puts the longest wait first, then the latest, on any page size", async () => {
    const { id } = await pastVisitor();
    const [older, newer] = [await pastChat(id, minutesAgo(9), []), await pastChat(id, minutesAgo(1), [])];
    const [brief, long] = [await handedOff(minutesAgo(20), "a"), await handedOff(minutesAgo(30), "b")];
    await pastChat(id, minutesAgo(0), [], { playground: true });
    for (const limit of [1, 2, 3, 50]) {
      expect((await inbox({ limit })).map((item) => item.id)).toEqual([long.id, brief.id, newer.id, older.id]);
    }
    expect(await inbox({ view: "waiting", limit: 1 })).toHaveLength(2);
    expect((await admin("GET", "/api/admin/conversations?cursor=x")).status).toBe(422);
  });

  test("searches words, names and contacts past the first slice", async () => {
    const visitor = await pastVisitor("+8613800138000", "张伟");
    const chat = await pastChat(visitor.id, minutesAgo(9), [
      ["visitor", "Hi"],
      ["staff", "The ＲＥＤ piano, 50% off"],
    ]);
    const other = await pastVisitor();
    await db().conversation.createMany({ data: Array.from({ length: 300 }, () => ({ visitorId: other.id })) });
    for (const q of ["red PIANO", "50%", "张伟", "138 0013"])
      expect(await inbox({ q })).toMatchObject([{ id: chat.id }]);
    expect(await inbox({ q: "r_d" })).toEqual([]);
  });
});

describe("who is still waiting", () => {
  test("is listed longest first, flagged past the owner's time, and reminded of once", async () => {
    await admin("PATCH", "/api/admin/settings", { remindAfterMinutes: 60 });
    const booking = await pastBooking("a@b.co", minutesAgo(300), { topic: "Ring me" });
    const chat = await handedOff(minutesAgo(200), "A quote?", "A discount?");
    const lead = await pastLead("a@b.co", minutesAgo(100), { message: "Write to me" });
    const fresh = await pastBooking("a@b.co", minutesAgo(59));
    await pastFollowUp((await pastBooking("a@b.co", minutesAgo(400))).id, minutesAgo(1));
    for (const status of ["contacted", "closed", "spam"]) await pastBooking("a@b.co", minutesAgo(400), { status });
    await pastLead("a@b.co", minutesAgo(400), { handledAt: minutesAgo(1) });

    for (const limit of [1, 50]) {
      expect(await waiting({ limit })).toMatchObject([
        { type: "booking", id: booking.id, text: "Ring me", overdue: true },
        { type: "handoff", id: chat.id, text: "A quote?", overdue: true },
        { type: "lead", id: lead.id, text: "Write to me", overdue: true },
        { id: fresh.id, overdue: false },
      ]);
    }
    expect((await admin("GET", "/api/admin/waiting/counts")).body).toEqual({
      booking: { waiting: 2, overdue: 1 },
      lead: { waiting: 1, overdue: 1 },
      handoff: { waiting: 1, overdue: 1 },
    });

    await Promise.all([sendReminders(), sendReminders(), sendReminders()]);
    await sendReminders();
    expect((await reminders()).sort((one, other) => one.subject.localeCompare(other.subject))).toMatchObject([
      { subject: "booking", id: booking.id, contact: "a@b.co", waitingSince: booking.createdAt.toISOString() },
      { subject: "handoff", conversationId: chat.id, text: "A quote?" },
      { subject: "lead", id: lead.id, text: "Write to me" },
    ]);
  });

  test("a handoff marked handled leaves the list, and gets no reminder", async () => {
    const chat = await handedOff(minutesAgo(500), "A quote?");
    expect((await admin("DELETE", `/api/admin/conversations/${chat.id}/waiting`)).status).toBe(204);
    await sendReminders();
    expect([await waiting(), await reminders()]).toEqual([[], []]);
    expect(await stateOf(chat.id)).toMatchObject({ takenOverBy: null });
  });

  test("the owner's times must be whole minutes", async () => {
    for (const remindAfterMinutes of [0, 1.5, "60", null]) {
      const { body } = await admin("PATCH", "/api/admin/settings", { remindAfterMinutes });
      expect(body.error.fields).toHaveProperty("remindAfterMinutes");
    }
  });
});
