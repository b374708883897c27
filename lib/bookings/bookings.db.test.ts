import Papa from "papaparse";
import { beforeEach, describe, expect, test } from "vitest";
import { db } from "@/lib/db/database";
import { admin, call, newVisitor, rawCall, signedIn, withEnvironment } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";

useDatabase();

const REQUEST = { contact: "Test@Example.com", topic: "A logo" };
const PAST = "2020-01-01T09:00:00Z";

beforeEach(async () => {
  withEnvironment({ RATE_LIMITS: false });
  await admin("PATCH", "/api/admin/settings", { phoneRegion: "GB", timeZone: "America/Los_Angeles" });
});

function book(body: object, headers?: Record<string, string>) {
  return call("POST", "/api/bookings", { body: { ...REQUEST, ...body }, headers });
}

async function withDraft() {
  const visitor = await newVisitor();
  await visitor.say("Can I get a discount?");
  const { draft } = await visitor.say("test@example.com, any time");
  const send = (more = {}) => visitor.call("POST", "/api/bookings", { ...REQUEST, draftId: draft.id, ...more });
  const messages = async () =>
    (await visitor.call("GET", `/api/conversations/${visitor.conversationId}/messages`)).body.items;
  return { visitor, draft, send, messages };
}

describe("submitting", () => {
  test("the server fixes the source, and a card's corrections are what is stored", async () => {
    expect(await book({})).toMatchObject({ status: 201, body: { booking: { source: "form" } } });
    const { visitor, send, messages } = await withDraft();
    expect((await send({ source: "assistant" })).body.error.fields).toHaveProperty("source");
    expect(await send({ topic: "Two logos" })).toMatchObject({
      status: 201,
      body: { booking: { source: "assistant" } },
    });
    expect((await admin("GET", "/api/admin/bookings")).body.items).toMatchObject([
      { topic: "Two logos", conversationId: visitor.conversationId },
      { contact: "test@example.com", conversationId: null },
    ]);
    expect((await messages()).at(-1)).toMatchObject({ kind: "receipt", text: expect.stringContaining("Two logos") });
    expect(await db().event.count({ where: { type: "booking.created" } })).toBe(2);
  });

  test("form and card are refused alike, and a refused card can still be sent", async () => {
    const { send } = await withDraft();
    const faults = [
      [{ contact: "nobody" }, "contact"],
      [{ contact: undefined }, "contact"],
      [{ topic: " " }, "topic"],
      [{ topic: "x".repeat(10_001) }, "topic"],
      [{ startsAt: PAST }, "startsAt"],
      [{ startsAt: "tomorrow" }, "startsAt"],
      [{ startsAt: "9999-12-31T23:59:00-12:00" }, "startsAt"],
      [{ endsAt: "2090-01-01T09:00:00Z" }, "startsAt"],
      [{ startsAt: "2090-01-01T09:00:00Z", endsAt: "2090-01-01T09:00:00+01:00" }, "endsAt"],
      [{ timeZone: "Mars/Olympus" }, "timeZone"],
      [{ website: "https://spam.example" }, "website"],
    ] as const;
    for (const [fault, field] of faults) {
      const form = await book(fault);
      expect([form.status, Object.keys(form.body.error.fields)]).toEqual([422, [field]]);
      expect((await send(fault)).body).toEqual(form.body);
    }
    expect((await send()).status).toBe(201);
  });

  test("checks come in order: owner, used, switched off, expired, gate", async () => {
    const [used, expired, stranger] = [await withDraft(), await withDraft(), await newVisitor()];
    const { booking } = (await used.send()).body;
    await db().draft.updateMany({ data: { expiresAt: new Date(PAST) } });
    await admin("PATCH", "/api/admin/settings", { bookingEnabled: false });
    const bad = { contact: "", startsAt: "never" };
    expect((await book({ draftId: used.draft.id })).status).toBe(401);
    expect((await stranger.call("POST", "/api/bookings", { ...bad, draftId: used.draft.id })).status).toBe(404);
    expect(await used.send(bad)).toMatchObject({ status: 200, body: { booking } });
    expect((await used.send({ source: "form" })).status).toBe(422);
    expect((await expired.send(bad)).body.error.code).toBe("booking_closed");
    await admin("PATCH", "/api/admin/settings", { bookingEnabled: true });
    expect((await expired.send(bad)).body.error.code).toBe("draft_expired");
  });

  test("confirmations at once, typed and tapped, make one booking", async () => {
    const { visitor, draft, send } = await withDraft();
    const [typed, ...tapped] = await Promise.all([visitor.say(`confirm ${draft.code}`), send(), send(), send()]);
    expect(typed.kind).toBe("receipt");
    expect(new Set(tapped.map(({ body }) => body.booking.id)).size).toBe(1);
    expect([await db().booking.count(), await db().event.count({ where: { type: "booking.created" } })]).toEqual([
      1, 1,
    ]);
  });

  test("an expired draft renews, and a voided one does not", async () => {
    const { visitor, draft, send, messages } = await withDraft();
    const renew = () => visitor.call("POST", `/api/drafts/${draft.id}/renewal`, {});
    await db().draft.updateMany({ data: { expiresAt: new Date(PAST) } });
    expect((await admin("GET", "/api/admin/drafts")).body.items).toEqual([]);
    expect((await (await newVisitor()).call("POST", `/api/drafts/${draft.id}/renewal`)).status).toBe(404);
    const renewed = (await renew()).body.draft;
    expect((await messages()).at(-1).draft).toEqual(renewed);
    expect((await admin("GET", "/api/admin/drafts")).body.items).toMatchObject([{ id: draft.id }]);

    expect((await admin("DELETE", `/api/admin/drafts/${draft.id}`)).status).toBe(204);
    expect([(await send()).body.error.code, (await renew()).body.error.code]).toEqual([
      "draft_expired",
      "draft_expired",
    ]);
  });

  test("call-back hours hold in the site's zone, and a refusal names windows in the visitor's", async () => {
    await admin("PATCH", "/api/admin/settings", {
      callBackHours: [{ days: [1, 2, 3, 4, 5], from: "9:00", to: "17:00" }],
    });
    // Monday 3 July 2090.
    const at = (startsAt: string, endsAt?: string) => book({ startsAt, endsAt, timeZone: "Europe/London" });
    expect((await at("2090-07-03T09:00:00-07:00")).status).toBe(201);
    expect((await at("2090-07-03T08:00:00-07:00", "2090-07-03T10:00:00-07:00")).status).toBe(201);
    expect((await at("2090-07-03T17:00:00-07:00")).status).toBe(422);
    expect((await at("2090-07-02T12:00:00-07:00")).body.error.fields.startsAt).toContain("Monday 3 July 2090, 17:00");
    expect((await book({})).status).toBe(201);
  });

  test.each([
    ["bookings", "booking", REQUEST],
    ["leads", "lead", { contact: "test@example.com", message: "Hello" }],
  ] as const)("an Idempotency-Key on %s makes one row, within one token", async (path, row, body) => {
    const headers = { "idempotency-key": "one" };
    const post = (sent: object, token?: string) => call("POST", `/api/${path}`, { body: sent, headers, token });
    const reordered = Object.fromEntries(Object.entries(body).reverse());
    const answers = await Promise.all([post(body), post(reordered), post(body)]);
    expect(answers.map(({ status }) => status)).toEqual([201, 201, 201]);
    expect(new Set(answers.map((answer) => answer.body[row].id)).size).toBe(1);
    expect((await post({ ...body, name: "Jo" })).body.error.code).toBe("idempotency_conflict");
    expect((await post(body, (await newVisitor()).token)).body[row].id).not.toBe(answers[0]!.body[row].id);
  });

  test("two browsers that give one email see and change nothing of each other's", async () => {
    const first = await withDraft();
    await first.send({ name: "Ann" });
    const second = await withDraft();
    expect(second.draft.name).toBeUndefined();
    await second.visitor.say("never mind");
    await second.visitor.say("I want to cancel my call-back");
    const lead = { contact: "test@example.com", message: "Hi", conversationId: first.visitor.conversationId };
    expect((await second.visitor.call("POST", "/api/leads", lead)).status).toBe(404);
    expect((await call("POST", "/api/leads", { body: lead })).status).toBe(401);
    expect(await db().booking.findMany({ include: { leads: true } })).toMatchObject([{ name: "Ann", leads: [] }]);
  });
});

describe("the console", () => {
  test("a follow-up names its writer, moves a new booking on, and settles the handoff behind it", async () => {
    const { id } = (await (await withDraft()).send()).body.booking;
    const owner = await signedIn("owner", "Olive");
    const followUp = () => owner.call("POST", `/api/admin/bookings/${id}/follow-ups`, { text: "Called." });
    expect(await db().handoff.count({ where: { handledAt: null } })).toBe(1);
    expect((await followUp()).status).toBe(201);
    expect((await owner.call("GET", `/api/admin/bookings/${id}`)).body).toMatchObject({
      status: "contacted",
      followUps: [{ authorName: "Olive" }],
    });
    expect(await db().handoff.count({ where: { handledAt: null } })).toBe(0);

    await owner.call("PATCH", `/api/admin/bookings/${id}`, { status: "closed" });
    await followUp();
    expect((await db().booking.findFirst())?.status).toBe("closed");
    expect((await owner.call("POST", "/api/admin/bookings/none/follow-ups", { text: "Called." })).status).toBe(404);
  });

  test("a message gets its receipt, and handling it settles its handoff", async () => {
    const { visitor, messages } = await withDraft();
    const { conversationId } = visitor;
    const { lead } = (
      await visitor.call("POST", "/api/leads", { contact: "微信 jo_88", message: "Hello", conversationId })
    ).body;
    expect((await messages()).at(-1)).toMatchObject({ kind: "receipt", text: expect.stringContaining("wechat:jo_88") });
    const open = async () => (await admin("GET", "/api/admin/leads?status=open")).body.items.length;
    await admin("PATCH", `/api/admin/leads/${lead.id}`, { handled: true });
    expect([await open(), await db().handoff.count({ where: { handledAt: null } })]).toEqual([0, 0]);
    await admin("PATCH", `/api/admin/leads/${lead.id}`, { handled: false });
    expect(await open()).toBe(1);
  });

  test("the queue is searched by any spelling of a contact, and paged", async () => {
    await book({ contact: "+44 20 7946 0958", topic: "100% cotton" });
    await book({ name: "张伟" });
    const found = async (query: string) => (await admin("GET", `/api/admin/bookings?${query}`)).body;
    for (const search of ["020 7946 0958", "7946 0958", "%", "COTTON"]) {
      expect((await found(`search=${encodeURIComponent(search)}`)).items, search).toMatchObject([
        { topic: "100% cotton" },
      ]);
    }
    const first = await found("limit=1");
    expect(first.items).toMatchObject([{ name: "张伟" }]);
    expect(await found(`limit=1&cursor=${first.nextCursor}`)).toMatchObject({
      items: [{ name: null }],
      nextCursor: null,
    });
  });

  test("an export has every row, opens as UTF-8, and runs no formula", async () => {
    const filler = {
      source: "form",
      contact: "a@example.com",
      topic: "Filler",
      timeZone: "UTC",
      createdAt: new Date(PAST),
    } as const;
    await db().booking.createMany({ data: Array(450).fill(filler) });
    await book({
      name: "张伟",
      contact: "+8613800138000",
      topic: '=1+1\n"more"',
      startsAt: "2090-12-17T09:00:00+11:00",
    });
    await call("POST", "/api/leads", { body: { contact: "a@example.com", name: "@SUM(A1)", message: "=1+1" } });
    const { cookie } = await signedIn("owner");
    const rows = async (list: string) => {
      const bytes = Buffer.from(await (await rawCall("GET", `/api/admin/${list}/export`, { cookie })).arrayBuffer());
      expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
      return Papa.parse<string[]>(bytes.toString(), { skipEmptyLines: true }).data;
    };
    const bookings = await rows("bookings");
    expect(bookings).toHaveLength(452);
    expect(bookings[1]!.slice(1, 5)).toEqual(["张伟", "'+8613800138000", `'=1+1\n"more"`, "2090-12-16 14:00"]);
    expect((await rows("leads"))[1]!.slice(1, 4)).toEqual(["'@SUM(A1)", "a@example.com", "'=1+1"]);
  });

  test("a calendar file holds the window, and a visitor's words cannot add to it", async () => {
    const injected = "x\rATTENDEE:mailto:a@example.com\r\nEND:VEVENT";
    const { id } = (await book({ name: injected, topic: injected, startsAt: "2090-12-17T09:00:00+11:00" })).body
      .booking;
    const lines: string[] = (await admin("GET", `/api/admin/bookings/${id}/calendar`)).body.split(/[\r\n]+/);
    expect(lines).toEqual(
      expect.arrayContaining(["DTSTART:20901216T220000Z", "DTEND:20901216T223000Z", "STATUS:TENTATIVE"]),
    );
    expect(lines.filter((line) => /^(ATTENDEE|END:VEVENT)/.test(line))).toEqual(["END:VEVENT"]);
  });

  test("a calendar file's lines are folded at 75 octets, between characters", async () => {
    const topic = "想咨询标志设计的价格和周期🙂 ".repeat(20).trim();
    const { id } = (await book({ topic, startsAt: "2090-12-17T09:00:00+11:00" })).body.booking;
    const file: string = (await admin("GET", `/api/admin/bookings/${id}/calendar`)).body;
    expect(Math.max(...file.split("\r\n").map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
    expect(file.replaceAll("\r\n ", "")).toContain(topic);
  });
});
