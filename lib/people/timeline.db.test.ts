import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { db } from "@/lib/db/database";
import { admin, call, newVisitor } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { allOf, pastBooking, pastChat, pastFollowUp, pastLead, pastVisitor } from "@/tests/support/history";

useDatabase();
beforeEach(() => admin("PATCH", "/api/admin/settings", { phoneRegion: "CN" }));

const timeline = (query: Record<string, string | number>) => allOf("/api/admin/timeline", query);
const people = (query: Record<string, string | number> = {}) => allOf("/api/admin/people", query);
const book = (contact: string, topic: string) => call("POST", "/api/bookings", { body: { contact, topic } });
const day = (number: number) => new Date(Date.UTC(2024, 0, number));

describe("the timeline", () => {
  test("holds the four kinds in order, as written, with chats from before the contact was given", async () => {
    const visitor = await newVisitor();
    const asked = "Do you *really* ship <b>pianos</b>?\n  Second line";
    const reply = await visitor.say(asked);
    await admin("POST", `/api/admin/conversations/${visitor.conversationId}/messages`, { text: "We might." });
    await visitor.call("POST", "/api/leads", { contact: "Ann@Example.com", message: "Write to me" });
    const { booking } = (await book("ann@example.com", "A piano")).body;
    await pastFollowUp(booking.id, new Date(Date.now() + 60_000), "Rang, no answer");
    await book("other@example.com", "Not hers");
    await (await newVisitor()).say("Nor is this");

    expect(await timeline({ contact: "ann@example.com" })).toMatchObject([
      { type: "message", role: "visitor", text: asked },
      { type: "message", role: "assistant", text: reply.text, id: reply.id },
      { type: "message", role: "staff", text: "We might.", authorName: "API" },
      { type: "lead", text: "Write to me" },
      { type: "booking", source: "form", text: "A piano", firstFollowUpAt: expect.any(String) },
      { type: "follow_up", text: "Rang, no answer", bookingId: booking.id },
    ]);
    const requests = await timeline({ contact: "ann@example.com", chats: "false" });
    expect(requests.map(({ type }) => type)).toEqual(["lead", "booking", "follow_up"]);
  });

  test.each([
    [["Test@Example.com", "test@example.com", " TEST@example.com "]],
    [["138 0013 8000", "+8613800138000", "１３８００１３８０００", "+86 138-0013-8000"]],
    [["wechat:Ann_88", "微信 ann_88"]],
  ])("takes %j for one person", async (spellings) => {
    for (const spelling of spellings) await book(spelling, spelling);
    for (const contact of spellings) expect(await timeline({ contact })).toHaveLength(spellings.length);
    expect(await people()).toMatchObject([{ bookings: spellings.length }]);
  });

  test.each(["+442079460123", "+8613800138000", "+13125550142", "ann+shop@example.com"])(
    "finds %s when its plus was not escaped",
    async (contact) => {
      await book(contact, "Mine");
      expect((await admin("GET", `/api/admin/timeline?contact=${contact}`)).body.items).toMatchObject([
        { text: "Mine" },
      ]);
    },
  );

  test("reads a leading space as a space when that is the number on record", async () => {
    await book("131 2555 0142", "Mine");
    expect(await timeline({ contact: " 13125550142" })).toMatchObject([{ text: "Mine" }]);
  });

  test("names what it cannot read, is empty for a stranger, and takes no write", async () => {
    for (const query of ["", "contact=hello", "contact=a@b.co&visitorId=1"]) {
      const { status, body } = await admin("GET", `/api/admin/timeline?${query}`);
      expect([status, Object.keys(body.error.fields)]).toEqual([422, ["contact"]]);
    }
    expect((await admin("GET", "/api/admin/timeline?contact=a@b.co&cursor=x")).status).toBe(422);
    expect((await admin("GET", "/api/admin/timeline?contact=a@b.co")).body).toEqual({ items: [], nextCursor: null });
    for (const method of ["POST", "PUT", "PATCH", "DELETE"]) {
      expect((await admin(method, "/api/admin/timeline?contact=a@b.co", {})).status).toBe(405);
    }
  });

  test("pages through one millisecond without loss, requests before messages in the server's order", async () => {
    const said = Array.from({ length: 12 }, (_, index): ["visitor", string] => ["visitor", `m${index}`]);
    const visitor = await pastVisitor("a@b.co");
    await pastChat(visitor.id, day(1), said);
    await pastChat(visitor.id, day(1), [["visitor", "A test chat"]], { playground: true });
    await pastFollowUp((await pastBooking("a@b.co", day(1), { topic: "b" })).id, day(1), "f");
    await pastLead("a@b.co", day(1), { message: "l" });
    for (const limit of [1, 4, 200]) {
      const texts = (await timeline({ contact: "a@b.co", limit })).map(({ text }) => text);
      expect(texts).toEqual(["b", "l", "f", ...said.map(([, text]) => text)]);
    }
  });

  test("joins two browsers that gave one email for staff, and for neither of them", async () => {
    const [first, second] = [await newVisitor(), await newVisitor()];
    await first.say("The first browser's question");
    await first.call("POST", "/api/leads", { contact: "same@example.com", name: "First", message: "One" });
    await second.say("The second browser's question");
    await second.call("POST", "/api/leads", { contact: "Same@example.com", name: "Second", message: "Two" });
    await second.call("POST", "/api/leads", { contact: "13800138000", message: "Three" });

    const items = await timeline({ contact: "same@example.com" });
    expect(items.filter(({ role }) => role === "visitor")).toHaveLength(2);
    expect(items.filter(({ type }) => type === "lead")).toMatchObject([{ name: "First" }, { name: "Second" }]);
    expect((await admin("GET", "/api/admin/people/profile?contact=same@example.com")).body).toMatchObject({
      browsers: 2,
      otherContacts: ["+8613800138000"],
    });
    expect((await second.call("GET", `/api/conversations/${first.conversationId}/messages`)).status).toBe(404);
    expect((await second.call("GET", "/api/admin/timeline?contact=same@example.com")).status).toBe(401);
  });
});

describe("people", () => {
  test("lists a visitor with no contact on their own, and no test chat", async () => {
    const visitor = await pastVisitor();
    await pastChat(visitor.id, day(2), [["visitor", "Just looking"]]);
    await pastChat((await pastVisitor("tester@example.com")).id, day(3), [["visitor", "Test"]], { playground: true });
    await pastVisitor();
    expect(await people()).toMatchObject([{ contact: null, visitorId: visitor.id, lastWords: "Just looking" }]);
    expect(await people({ q: "tester" })).toEqual([]);
    expect(await timeline({ visitorId: visitor.id })).toMatchObject([{ text: "Just looking" }]);
  });

  test("lists everyone once, latest first, whatever the history and the page size", async () => {
    const row = fc.record({ kind: fc.nat(2), who: fc.nat(7), on: fc.integer({ min: 1, max: 9 }) });
    const [rows] = fc.sample(fc.array(row, { minLength: 40, maxLength: 40 }), { seed: 7, numRuns: 1 });
    const latest = new Map<string, number>();
    for (const { kind, who, on } of rows!) {
      const contact = `person${who}@example.com`;
      if (kind === 0) await pastBooking(contact, day(on));
      else if (kind === 1) await pastLead(contact, day(on));
      else await pastChat((await pastVisitor(contact, undefined, day(on))).id, day(on), [["visitor", "Hello"]]);
      latest.set(contact, Math.max(on, latest.get(contact) ?? 0));
    }
    const expected = [...latest].sort(([a, on], [b, other]) => other - on || b.localeCompare(a)).map(([key]) => key);
    for (const query of [{ limit: 1 }, { limit: 3 }, { limit: 50 }, { limit: 2, q: "person" }] as any[]) {
      expect((await people(query)).map(({ contact }) => contact)).toEqual(expected);
    }
  });

  test("finds any part of a name or contact, however far back", async () => {
    await pastBooking("+8613800138000", day(1), { name: "张伟" });
    await pastLead("+442079460123", day(1), { name: "Élodie O'Neil" });
    await pastChat((await pastVisitor("wu_li@harbour.example", "Ｌｉ Wu")).id, day(1), [["visitor", "Hi"]]);
    await db().$executeRaw`
      INSERT INTO "Booking" (id, source, contact, topic, "timeZone", "createdAt")
      SELECT n, 'form', 'x@y.zz', '', 'UTC', ${day(2)}::timestamptz + n * interval '1 s' FROM generate_series(1, 1100) n`;
    const searches = {
      "+8613800138000": ["张", "伟", "张伟", "138 0013 8000", "１３８００１３８０００", "0013", "8000", "0086 138"],
      "+442079460123": ["élodie", "o'neil", "020 7946 0123", "+44 20", "(0123)"],
      "wu_li@harbour.example": ["li", "LI WU", "WU_LI@Harbour.example", "@harbour", "u_l"],
    };
    for (const [contact, typings] of Object.entries(searches)) {
      for (const q of typings) expect([q, await people({ q })]).toMatchObject([q, [{ contact }]]);
    }
    for (const q of ["%", "u%l", "\\", "nobody"]) expect(await people({ q })).toEqual([]);
  });
});
