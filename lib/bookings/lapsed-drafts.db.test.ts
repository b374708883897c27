import { beforeEach, expect, onTestFinished, test } from "vitest";
import { connection, db } from "@/lib/db/database";
import { sendReminders } from "@/lib/desk/send-reminders";
import { bookingWords } from "@/lib/i18n/booking-words";
import { toNotification } from "@/lib/notifications/notification";
import { toPlainText } from "@/lib/notifications/to-plain-text";
import { admin, newVisitor, withEnvironment } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { allOf, minutesAgo } from "@/tests/support/history";
import { passOnLapsedDrafts } from "./pass-on-lapsed-drafts";
import { passOnLeftDialogues } from "./pass-on-left-dialogues";

useDatabase();

const PHONE = "+447700900123";

beforeEach(async () => {
  withEnvironment({ RATE_LIMITS: false });
  await admin("PATCH", "/api/admin/settings", { phoneRegion: "GB", timeZone: "Europe/London" });
});

const waiting = () => allOf("/api/admin/waiting");
const told = () => db().event.findMany({ where: { type: "handoff.created" } });
const lapse = (now = minutesAgo(-11)) => Promise.all([passOnLapsedDrafts(now), passOnLeftDialogues(now)]);

async function withCard() {
  const visitor = await newVisitor();
  const reply = await visitor.say("Please call me tomorrow at 3pm about a logo, 07700 900123");
  const { id, contact, topic } = reply.draft;
  return {
    visitor,
    reply,
    id,
    renew: () => visitor.call("POST", `/api/drafts/${id}/renewal`, {}),
    confirm: () => visitor.call("POST", "/api/bookings", { draftId: id, contact, topic }),
  };
}

test("a card that is left becomes one handoff, marked as not confirmed, as it said it would", async () => {
  const { visitor, reply } = await withCard();
  expect(reply.text).toContain(bookingWords.en.seenIfLeft);
  await lapse(minutesAgo(-9));
  expect(await waiting()).toEqual([]);

  await Promise.all([lapse(), lapse(), lapse()]);
  await lapse();
  expect(await waiting()).toMatchObject([
    { type: "handoff", id: visitor.conversationId, contact: PHONE, text: reply.draft.topic, unconfirmed: true },
  ]);
  expect(await db().booking.count()).toBe(0);
  const events = await told();
  expect(events).toMatchObject([{ data: { reason: "unconfirmed", window: { startsAt: reply.draft.startsAt } } }]);
  const site = { siteName: "", timeZone: "Europe/London", staffLocale: "en" } as const;
  expect(toPlainText(toNotification(events[0]!, site))).toMatch(/not confirmed[^]*\+447700900123[^]*When: .*15:00/);

  await sendReminders(minutesAgo(-241));
  expect(await db().event.findMany({ where: { type: "reminder.due" } })).toMatchObject([{ contact: PHONE }]);
});

type Card = Awaited<ReturnType<typeof withCard>>;

test.each<[string, (card: Card) => Promise<unknown>]>([
  ["cancelled", ({ visitor }) => visitor.say("cancel")],
  ["voided", ({ id }) => admin("DELETE", `/api/admin/drafts/${id}`)],
  ["confirmed", ({ confirm }) => confirm()],
  ["left for the form", ({ visitor }) => visitor.call("POST", "/api/bookings", { contact: PHONE, topic: "A logo" })],
  ["made in a test chat", () => db().conversation.updateMany({ data: { playground: true } })],
])("a draft that was %s is never passed on", async (_what, act) => {
  await act(await withCard());
  await lapse();
  expect([await told(), await db().handoff.count()]).toEqual([[], 0]);
});

test("of a corrected draft, only the last card is passed on", async () => {
  const { visitor } = await withCard();
  const { draft } = await visitor.say("make it 4pm");
  await lapse();
  expect(await told()).toMatchObject([{ data: { window: { startsAt: draft.startsAt } } }]);
});

test("a renewal notifies nobody twice, and a later confirmation joins the wait", async () => {
  const { renew, confirm } = await withCard();
  await db().draft.updateMany({ data: { expiresAt: minutesAgo(1) } });
  await passOnLapsedDrafts();
  const [{ since }] = await waiting();
  await renew();
  await lapse();
  expect(await told()).toHaveLength(1);

  const { id } = (await confirm()).body.booking;
  expect(await waiting()).toMatchObject([{ type: "booking", id, since, unconfirmed: false }]);
  await admin("POST", `/api/admin/bookings/${id}/follow-ups`, { text: "Called." });
  expect([await waiting(), await db().handoff.count({ where: { handledAt: null } })]).toEqual([[], 0]);
});

test("it waits with the handoff and the message that it grew from", async () => {
  const visitor = await newVisitor();
  await visitor.say("Can I get a discount?");
  const { conversationId } = visitor;
  const { lead } = (await visitor.call("POST", "/api/leads", { contact: PHONE, message: "Hi", conversationId })).body;
  expect((await visitor.say("Please call me back any time, 07700 900123")).kind).toBe("draft");
  await lapse();
  expect(await waiting()).toMatchObject([{ type: "lead", id: lead.id, unconfirmed: true }]);
  await admin("PATCH", `/api/admin/leads/${lead.id}`, { handled: true });
  expect([await waiting(), await db().handoff.count({ where: { handledAt: null } })]).toEqual([[], 0]);
});

test("it is held back while a turn runs, which may be its cancellation", async () => {
  await withCard();
  await db().conversation.updateMany({ data: { leaseUntil: minutesAgo(-1) } });
  await lapse();
  expect(await told()).toEqual([]);
  await db().conversation.updateMany({ data: { leaseUntil: minutesAgo(1) } });
  await lapse();
  expect(await told()).toHaveLength(1);
});

test("a failure at the last write leaves nothing behind, and the next run passes it on", async () => {
  await withCard();
  const mend = async () => void (await connection().query(`ALTER TABLE "Event" DROP CONSTRAINT IF EXISTS broken`));
  onTestFinished(mend);
  await connection().query(`ALTER TABLE "Event" ADD CONSTRAINT broken CHECK (false) NOT VALID`);
  await expect(lapse()).rejects.toThrow();
  expect(await waiting()).toEqual([]);
  await mend();
  await lapse();
  expect([await waiting(), await told()]).toMatchObject([[{ unconfirmed: true }], [{ contact: PHONE }]]);
});

test("erasing the contact takes it off the handoff, though the chat is kept", async () => {
  await withCard();
  await lapse();
  expect((await admin("POST", "/api/admin/privacy/erasures", { contact: PHONE, browsers: [] })).status).toBe(200);
  expect([await db().handoff.findMany(), await told()]).toMatchObject([[{ contact: null }], []]);
});

const RING_ME = "can someone ring me back 07700 900123";

test("a request that is left before its card is passed on too, and its booking joins the wait", async () => {
  const visitor = await newVisitor();
  const question = await visitor.say(RING_ME);
  expect(question).toMatchObject({ asking: "time", text: expect.stringContaining(bookingWords.en.seenIfStopped) });
  await lapse(minutesAgo(-9));
  expect(await waiting()).toEqual([]);
  await Promise.all([lapse(), lapse()]);
  const [wait] = await waiting();
  expect(wait).toMatchObject({ type: "handoff", contact: PHONE, text: RING_ME, unconfirmed: true });
  expect(await told()).toHaveLength(1);

  await visitor.say("any time");
  const { draft } = await visitor.say("It's about a logo");
  await visitor.say(`confirm ${draft.code}`);
  await lapse();
  expect([await waiting(), await told()]).toMatchObject([[{ type: "booking", since: wait.since }], [{}]]);
});

test.each<[string, (visitor: Card["visitor"]) => Promise<unknown>]>([
  ["cancelled", (visitor) => visitor.say("cancel")],
  ["left for the form", (visitor) => visitor.call("POST", "/api/bookings", { contact: PHONE, topic: "A logo" })],
  [
    "left as a message",
    ({ call, conversationId }) => call("POST", "/api/leads", { contact: PHONE, message: "Hi", conversationId }),
  ],
  [
    "taken up by staff",
    ({ conversationId }) => admin("POST", `/api/admin/conversations/${conversationId}/messages`, { text: "Hi" }),
  ],
])("a request with no card that was %s is not passed on", async (_what, act) => {
  const visitor = await newVisitor();
  await visitor.say(RING_ME);
  await act(visitor);
  await lapse();
  expect(await told()).toEqual([]);
});

test("a contact that went to the team with a handoff is not passed on again", async () => {
  const visitor = await newVisitor();
  await visitor.say("Can I get a discount?");
  const { asking, text } = await visitor.say("07700 900123");
  expect([asking, text.includes(bookingWords.en.seenIfStopped)]).toEqual(["time", false]);
  await lapse();
  expect([await waiting(), await told()]).toMatchObject([[{ type: "lead" }], [{ data: { reason: "discount" } }]]);
});
