import { describe, expect, test } from "vitest";
import { z } from "zod";
import { connection, db } from "@/lib/db/database";
import { queryRows } from "@/lib/db/query-rows";
import { sendReminders } from "@/lib/desk/send-reminders";
import { admin, call, newVisitor, signedIn } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { allOf, minutesAgo, pastBooking, pastChat, pastFollowUp, pastLead, pastVisitor } from "@/tests/support/history";
import { applyRetention } from "./apply-retention";

useDatabase();

const CONTACT = "erased@example.com";

const holdings = async (query: string) => (await admin("GET", `/api/admin/privacy/holdings?${query}`)).body;
const erase = (body: unknown) => admin("POST", "/api/admin/privacy/erasures", body);
const daysAgo = (days: number) => minutesAgo(days * 1_440);

/** Every table, so that one added later cannot keep a person unnoticed. */
async function tablesHolding(words: string) {
  const table = z.object({ name: z.string() });
  const rows = await queryRows(connection(), table)`
    SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public' ORDER BY 1`;
  const tests = rows.map(({ name }) => `SELECT '${name}' AS name FROM "${name}" t WHERE to_json(t)::text ILIKE $1`);
  const found = await connection().query(tests.join(" UNION "), [`%${words}%`]);
  return found.rows.map((row) => table.parse(row).name);
}

/** A chat with a stop, a handoff, a draft and a message left, each holding `words`. */
async function fullHistory(words: string, contact = CONTACT) {
  const visitor = await newVisitor();
  await visitor.say(`Do you sell ${words}?`);
  await visitor.say(`Can you give me a discount on ${words}?`);
  const { conversationId } = visitor;
  await visitor.call("POST", "/api/leads", { contact, name: "Given name", message: "A message", conversationId });
  const { visitorId } = await db().conversation.findUniqueOrThrow({ where: { id: conversationId } });
  await db().draft.create({
    data: {
      code: "1234",
      visitorId,
      conversationId: conversationId!,
      contact,
      topic: words,
      timeZone: "UTC",
      expiresAt: new Date(),
    },
  });
  return { ...visitor, visitorId };
}

async function queueNotifications() {
  await sendReminders(daysAgo(-1));
  const channel = await db().channel.create({ data: { type: "webhook", name: "Hook", sealedTarget: "sealed" } });
  const events = await db().event.findMany();
  await db().delivery.createMany({ data: events.map(({ id }) => ({ eventId: id, channelId: channel.id })) });
}

describe("one person", () => {
  test("erased with their browser, nothing of them is left in any table", async () => {
    const theirs = await fullHistory("zebras");
    const { booking } = (await call("POST", "/api/bookings", { body: { contact: CONTACT, topic: "zebras" } })).body;
    await fullHistory("otters", "kept@example.com");
    await queueNotifications();
    await pastFollowUp(booking.id, new Date(), "Spoke of zebras");
    const kept = await allOf("/api/admin/timeline", { contact: "kept@example.com" });
    expect(await tablesHolding("zebras")).toEqual(
      expect.arrayContaining(["Booking", "Conversation", "Draft", "Event", "FollowUp", "Handoff", "Message", "Trace"]),
    );

    const erased = await erase({ contact: "Erased@Example.com", browsers: [theirs.visitorId] });
    expect(erased.body).toEqual({ bookings: 1, leads: 1, conversations: 1 });
    for (const words of ["zebra", CONTACT, theirs.visitorId, theirs.conversationId!]) {
      expect([words, await tablesHolding(words)]).toEqual([words, []]);
    }
    expect(await allOf("/api/admin/timeline", { contact: "kept@example.com" })).toEqual(kept);
    expect(await db().delivery.count()).toBe(await db().event.count());
    expect(await tablesHolding("otters")).toContain("Event");
    expect((await theirs.call("POST", "/api/chat", { message: "hello" })).status).toBe(401);
  });

  test("a browser that is not chosen keeps its chats, out of the export, and loses the contact", async () => {
    const [theirs, strangers] = [await fullHistory("zebras"), await fullHistory("otters")];
    await queueNotifications();
    expect(await holdings(`contact=${CONTACT}`)).toMatchObject({
      leads: 2,
      browsers: [{ visitorId: theirs.visitorId, conversations: 1 }, { latest: { opening: "Do you sell otters?" } }],
    });
    const choice = { contact: CONTACT, browsers: [theirs.visitorId] };

    const { body } = await admin("POST", "/api/admin/privacy/exports", choice);
    expect(body.leads).toHaveLength(2);
    expect(body.drafts).toMatchObject([{ topic: "zebras" }]);
    expect(body.browsers[0].conversations[0].messages[1].trace.steps).not.toEqual([]);
    expect(body.notifications).toContainEqual(
      expect.objectContaining({ type: "handoff.created", deliveries: [{ status: "pending", lastAttemptAt: null }] }),
    );
    expect(JSON.stringify(body)).not.toMatch(/otter|tokenHash|sealed/);

    await erase(choice);
    expect(await allOf("/api/admin/people")).toMatchObject([
      { contact: null, name: null, visitorId: strangers.visitorId },
    ]);
    expect(await allOf("/api/admin/timeline", { contact: CONTACT })).toEqual([]);
    // The receipt in the chat that was kept may still repeat it.
    expect((await tablesHolding(CONTACT)).filter((table) => table !== "Message")).toEqual([]);
    expect((await strangers.call("GET", `/api/conversations/${strangers.conversationId}/messages`)).status).toBe(200);
  });

  test("a request that the browser made for someone else stays, and is still notified", async () => {
    const theirs = await fullHistory("zebras");
    const { conversationId } = theirs;
    await theirs.call("POST", "/api/leads", { contact: "friend@example.com", message: "For a friend", conversationId });
    await queueNotifications();
    await erase({ contact: CONTACT, browsers: [theirs.visitorId] });
    expect(await tablesHolding("zebra")).toEqual([]);
    expect((await tablesHolding("For a friend")).sort()).toEqual(["Event", "Lead"]);
  });

  test.each([
    [
      CONTACT,
      ["Is Erased@Example.com one of your staff?", "ｅｒａｓｅｄ＠ｅｘａｍｐｌｅ．ｃｏｍ 是谁"],
      "Who is unerased@example.com?",
    ],
    [
      "+8613800138000",
      ["Who rang from 138-0013 8000?", "我朋友的电话是１３８\u200b００１３８０００"],
      "Who rang from 13800138001?",
    ],
    ["wechat:wang_wei88", ["Is Wang_Wei88 on your team?"], "Is wang_wei889 on your team?"],
  ])("every chat in which %s stands is offered, until it is erased", async (contact, holding, other) => {
    for (const message of [...holding, other]) await (await newVisitor()).say(message);
    await erase({ contact, browsers: [] });
    const { browsers } = await holdings(`contact=${encodeURIComponent(contact)}`);
    expect(browsers).toMatchObject(holding.map((opening) => ({ onTimeline: false, holding: [{ opening }] })));

    await erase({ contact, browsers: browsers.map(({ visitorId }: any) => visitorId) });
    expect(await db().conversation.findMany()).toMatchObject([{ opening: other }]);
  });

  test("the look-up reads past its first batch of chats", async () => {
    const { id } = await pastVisitor();
    await db().conversation.createMany({ data: Array.from({ length: 450 }, () => ({ visitorId: id })) });
    await pastChat(id, daysAgo(1), [["staff", `Write to ${CONTACT}`]]);
    expect((await holdings(`contact=${CONTACT}`)).browsers).toMatchObject([{ holding: [{}] }]);
  });

  test("an export holds nothing that someone else asked for on the same browser", async () => {
    const browser = await newVisitor();
    const { draft } = await browser.say(`Please contact me at ${CONTACT} any time about zebras`);
    await browser.say(`confirm ${draft.code}`);
    browser.conversationId = undefined;
    await browser.say("My name is Bob Other. Please contact me at bob@example.com any time about otters");
    const exported = async (contact: string) => {
      const browsers = (await holdings(`contact=${contact}`)).browsers.map(({ visitorId }: any) => visitorId);
      return (await admin("POST", "/api/admin/privacy/exports", { contact, browsers })).body;
    };
    const theirs = await exported(CONTACT);
    expect(theirs).toMatchObject({ drafts: [{ topic: "zebras" }], browsers: [{ conversationsLeftOut: 1 }] });
    expect(JSON.stringify(theirs)).not.toMatch(/otters|bob/i);
    expect(JSON.stringify(await exported("bob@example.com"))).not.toMatch(/zebras|erased@/);
  });

  test("a visitor who gave no contact is erased by their browser", async () => {
    const visitor = await newVisitor();
    await visitor.say("Can you give me a discount on zebras?");
    const [{ visitorId }] = await allOf("/api/admin/people");
    expect((await erase({ visitorId, browsers: [visitorId] })).body.conversations).toBe(1);
    expect(await tablesHolding("zebra")).toEqual([]);
  });

  test("someone else's browser, no choice at all, and an owner are each refused with nothing erased", async () => {
    const [theirs, other] = [await fullHistory("zebras"), await fullHistory("otters", "kept@example.com")];
    for (const browsers of [[theirs.visitorId, other.visitorId], undefined]) {
      expect((await erase({ contact: CONTACT, browsers })).body.error.fields).toHaveProperty("browsers");
    }
    const owner = await signedIn("owner");
    expect((await owner.call("POST", "/api/admin/privacy/erasures", { contact: CONTACT, browsers: [] })).status).toBe(
      403,
    );
    expect([await db().lead.count(), await db().conversation.count()]).toEqual([2, 2]);
  });
});

describe("retention", () => {
  test("is off at first; set, it erases what has been quiet that long and nothing else", async () => {
    const [old, recent] = [daysAgo(31), daysAgo(29)];
    for (let count = 0; count < 5; count++) {
      await pastChat((await pastVisitor("expired@example.com")).id, old, [["visitor", "expired"]]);
    }
    await pastFollowUp((await pastBooking("expired@example.com", old)).id, old, "expired");
    await pastLead("expired@example.com", old);
    await sendReminders();
    await db().event.create({ data: { type: "lead.created", data: { message: "expired" }, createdAt: old } });

    await pastChat((await pastVisitor("a@b.co")).id, old, [["visitor", "Still going"]], { lastMessageAt: recent });
    await pastFollowUp((await pastBooking("a@b.co", old)).id, recent);
    await pastBooking("a@b.co", old, { startsAt: daysAgo(-5) });
    await pastLead("a@b.co", recent, { bookingId: (await pastBooking("a@b.co", old)).id });
    await pastLead("a@b.co", old, { handledAt: recent });
    await pastVisitor(undefined, undefined, recent);
    const kept = await allOf("/api/admin/timeline", { contact: "a@b.co" });

    await applyRetention();
    expect(await db().conversation.count()).toBe(6);
    await admin("PATCH", "/api/admin/settings", { retentionDays: 30 });
    await applyRetention(new Date(), 2);
    expect(await tablesHolding("expired")).toEqual([]);
    expect(await allOf("/api/admin/timeline", { contact: "a@b.co" })).toEqual(kept);
    expect(await db().visitor.count()).toBe(2);

    expect((await admin("PATCH", "/api/admin/settings", { retentionDays: null })).status).toBe(200);
    await applyRetention(daysAgo(-400));
    expect(await db().conversation.count()).toBe(1);
  });
});
