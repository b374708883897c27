import { beforeEach, describe, expect, test } from "vitest";
import { db } from "@/lib/db/database";
import { sendReminders } from "@/lib/desk/send-reminders";
import { admin, newVisitor, withEnvironment } from "./support/api";
import { useDatabase } from "./support/database";
import { allOf, minutesAgo } from "./support/history";

useDatabase();

const CONTACT = "mia@example.com";

beforeEach(() => withEnvironment({ RATE_LIMITS: false }));

const waiting = () => allOf("/api/admin/waiting");
const insights = async () => (await admin("GET", "/api/admin/insights")).body;
const remindLater = () => sendReminders(minutesAgo(-241));
const reminders = () => db().event.count({ where: { type: "reminder.due" } });
const open = { where: { handledAt: null } };
const leftOpen = async () => (await db().handoff.count(open)) + (await db().lead.count(open));

async function handedOff() {
  const visitor = await newVisitor();
  expect((await visitor.say("Can I get a discount?")).kind).toBe("handoff");
  const { conversationId } = visitor;
  const chat = `/api/admin/conversations/${conversationId}`;
  const ids = { lead: "", booking: "" };
  return {
    visitor,
    ids,
    chat,
    since: (await waiting())[0].since,
    async lead(contact = CONTACT) {
      const body = { contact, message: "Please write", conversationId };
      return (ids.lead = (await visitor.call("POST", "/api/leads", body)).body.lead.id);
    },
    async booking(topic = "A logo") {
      const { draft } = await visitor.say(`Please call me back any time, ${CONTACT}`);
      const body = { contact: CONTACT, topic, draftId: draft.id };
      return (ids.booking = (await visitor.call("POST", "/api/bookings", body)).body.booking.id);
    },
    staff: {
      reply: () => admin("POST", `${chat}/messages`, { text: "Hello" }),
      "the chat marked handled": () => admin("DELETE", `${chat}/waiting`),
      "the message marked handled": () => admin("PATCH", `/api/admin/leads/${ids.lead}`, { handled: true }),
      "follow-up": () => admin("POST", `/api/admin/bookings/${ids.booking}/follow-ups`, { text: "Called." }),
      contacted: () => admin("PATCH", `/api/admin/bookings/${ids.booking}`, { status: "contacted" }),
      closed: () => admin("PATCH", `/api/admin/bookings/${ids.booking}`, { status: "closed" }),
      spam: () => admin("PATCH", `/api/admin/bookings/${ids.booking}`, { status: "spam" }),
    },
  };
}

describe("a wait that holds a booking", () => {
  test.each([
    ["lead", "booking"],
    ["booking", "lead"],
  ] as const)("a handoff, a %s and a %s are listed, counted and reminded of once", async (first, second) => {
    const request = await handedOff();
    await request[first]();
    await request[second]();
    const { ids, since, chat } = request;
    expect(await waiting()).toMatchObject([{ type: "booking", id: ids.booking, since }]);
    expect((await admin("GET", "/api/admin/waiting/counts")).body).toMatchObject({
      booking: { waiting: 1 },
      lead: { waiting: 0 },
      handoff: { waiting: 0 },
    });
    expect((await admin("GET", chat)).body.waitsAs).toEqual([{ type: "booking", id: ids.booking, since }]);
    expect(await allOf("/api/admin/leads", { joinedTo: ids.booking })).toMatchObject([{ id: ids.lead }]);
    await Promise.all([remindLater(), remindLater()]);
    expect(await reminders()).toBe(1);
  });

  test.each(["follow-up", "contacted", "closed", "spam"] as const)("ends whole with %s", async (action) => {
    const { lead, booking, staff } = await handedOff();
    await lead();
    await booking();
    await staff[action]();
    await remindLater();
    expect([await waiting(), await leftOpen(), await reminders()]).toEqual([[], 0, 0]);
    const counted = action === "spam" ? 0 : 1;
    expect((await insights()).assistant).toMatchObject({ bookings: counted, dealtWith: counted });
  });

  test("outlasts a reply and being marked handled, and keeps its age", async () => {
    const { lead, booking, staff, since, ids } = await handedOff();
    await lead();
    await booking();
    for (const action of ["the message marked handled", "the chat marked handled", "reply"] as const) {
      expect((await staff[action]()).status).toBeLessThan(300);
      expect(await waiting(), action).toMatchObject([{ type: "booking", since }]);
    }
    await admin("PATCH", `/api/admin/leads/${ids.lead}`, { handled: false });
    await admin("PATCH", `/api/admin/bookings/${ids.booking}`, { status: "new" });
    expect(await waiting()).toMatchObject([{ type: "booking", since }]);
    expect((await insights()).assistant).toMatchObject({ bookings: 1, dealtWith: 0 });
  });

  test("takes in a wish to change the booking, which waits by itself once the booking was dealt with", async () => {
    const { visitor, booking, staff } = await handedOff();
    await booking();
    await visitor.say("I want to change my call-back");
    expect([await db().lead.count(), await waiting()]).toMatchObject([1, [{ type: "booking" }]]);
    await staff["follow-up"]();
    await visitor.say("I want to cancel my call-back");
    expect(await waiting()).toMatchObject([{ type: "lead", text: "I want to cancel my call-back" }]);
    await staff.closed();
    expect([await waiting(), await leftOpen()]).toEqual([[], 0]);
  });
});

describe("a wait with no booking", () => {
  test.each(["reply", "the chat marked handled", "the message marked handled"] as const)(
    "ends whole with %s",
    async (action) => {
      const { lead, staff, since, ids } = await handedOff();
      const first = await lead();
      const second = await lead("mia@example.org");
      expect(await waiting()).toMatchObject([{ type: "lead", id: second, contact: "mia@example.org", since }]);
      ids.lead = first;
      await staff[action]();
      expect([await waiting(), await leftOpen()]).toEqual([[], 0]);

      await admin("PATCH", `/api/admin/leads/${first}`, { handled: false });
      expect(await waiting()).toMatchObject([{ type: "lead", id: first }]);
    },
  );

  test("a handoff marked handled counts as dealt with by staff", async () => {
    const { staff } = await handedOff();
    expect((await insights()).outcomes).toMatchObject({ waiting: 1, staff: 0 });
    await staff["the chat marked handled"]();
    expect((await insights()).outcomes).toMatchObject({ waiting: 0, staff: 1, left: 0 });
  });

  test("is reminded of once, though it grows after its reminder", async () => {
    const { lead, booking } = await handedOff();
    for (const grow of [async () => {}, lead, booking]) {
      await grow();
      await remindLater();
      expect(await reminders()).toBe(1);
    }
  });
});

describe("nothing is dropped", () => {
  test("what the visitor raises afterwards waits from its own time, and outlasts the follow-up", async () => {
    const { visitor, booking, staff, since } = await handedOff();
    await booking();
    await visitor.say("Can I get a discount?");
    expect(await waiting()).toHaveLength(1);
    await visitor.say("I want a refund");
    const [, later] = await waiting();
    expect([later.text, later.since > since]).toEqual(["I want a refund", true]);
    await staff["follow-up"]();
    expect(await waiting()).toEqual([later]);
  });

  test("two bookings are two waits, and so are messages about two questions", async () => {
    const { visitor, lead, booking, staff } = await handedOff();
    await booking("First");
    await booking("Second");
    await staff.closed();
    expect((await visitor.say("Do you sell harpsichords?")).kind).toBe("stop");
    const id = await lead();
    expect(await waiting()).toMatchObject([{ text: "First" }, { type: "lead", id }]);
  });

  test("a message to staff is not hidden behind a booking", async () => {
    const { visitor, booking, staff } = await handedOff();
    await booking();
    await staff.reply();
    await visitor.say("One more thing");
    expect(await waiting()).toMatchObject([{ type: "booking" }, { type: "handoff", text: "One more thing" }]);
  });

  test("what waited with an erased booking waits again, each part by itself", async () => {
    const { lead, booking, since } = await handedOff();
    const id = await lead("tom@example.com");
    await booking();
    await db().booking.deleteMany();
    expect(await waiting()).toMatchObject([
      { type: "lead", id, since },
      { type: "handoff", text: "Can I get a discount?" },
    ]);
  });

  test("a message that arrives as the booking is followed up is handled with it, or waits", async () => {
    const { lead, booking, staff } = await handedOff();
    await booking();
    await Promise.all([lead(), staff["follow-up"]()]);
    expect(await waiting()).toHaveLength(await leftOpen());
  });
});
