import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { describe, expect, test } from "vitest";
import { restoreBackup } from "@/lib/backup/restore-backup";
import { writeBackup } from "@/lib/backup/write-backup";
import { MOST_SAVED_REPLIES } from "@/lib/contracts/saved-replies";
import { connection, db } from "@/lib/db/database";
import { admin, newVisitor, signedIn } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { allOf, minutesAgo, pastBooking, pastLead } from "@/tests/support/history";
import { forgetOldHandlings } from "./undo-handling";

useDatabase();

const inbox = (query = {}) => allOf("/api/admin/conversations", query);
const waiting = () => allOf("/api/admin/waiting");
const handle = async (body: object) => (await admin("POST", "/api/admin/handlings", body)).body;
const undo = async ({ id }: { id: string }) => (await admin("DELETE", `/api/admin/handlings/${id}`)).status;

async function asksForPerson() {
  const visitor = await newVisitor();
  await visitor.say("talk to a person");
  const id = visitor.conversationId!;
  const path = `/api/admin/conversations/${id}`;
  return {
    id,
    visitor,
    detail: async () => (await admin("GET", path)).body,
    last: async () => (await allOf(`${path}/messages`)).at(-1),
    reply: async () => (await admin("POST", `${path}/messages`, { text: "Hello" })).body.id,
    report: (body: object) => visitor.call("PUT", `/api/conversations/${id}/presence`, body),
    leaveMessage: async (message: string) =>
      (await visitor.call("POST", "/api/leads", { contact: "mia@example.com", message, conversationId: id })).body.lead
        .id,
  };
}

async function waitRows() {
  const orderBy = { id: "asc" } as const;
  return [
    await db().lead.findMany({ orderBy }),
    await db().handoff.findMany({ orderBy }),
    await waiting(),
    await inbox(),
  ];
}

describe("handling", () => {
  test("undo brings back every wait as it was, in its place", async () => {
    const [plain, withMessages, untouched] = [await asksForPerson(), await asksForPerson(), await asksForPerson()];
    await withMessages.leaveMessage("First");
    await withMessages.leaveMessage("Second");
    const fromForm = await pastLead("jo@example.com", minutesAgo(90));
    const before = await waitRows();

    const handling = await handle({ conversationIds: [withMessages.id, plain.id, "erased"], leadIds: [fromForm.id] });
    expect(handling.count).toBe(3);
    expect(await waiting()).toMatchObject([{ id: untouched.id }]);
    expect([await undo(handling), await undo(handling)]).toEqual([204, 404]);
    expect(await waitRows()).toEqual(before);
  });

  test("a second handling of the same row ends nothing, and its undo brings nothing back", async () => {
    const { id } = await asksForPerson();
    await handle({ conversationIds: [id] });
    const second = await handle({ conversationIds: [id] });
    await undo(second);
    expect([second.count, await waiting()]).toEqual([0, []]);
  });

  test("a booking goes on waiting", async () => {
    const { id } = await asksForPerson();
    const booking = await pastBooking("mia@example.com", minutesAgo(1), { conversationId: id });
    await handle({ conversationIds: [id], leadIds: [booking.id] });
    expect(await waiting()).toMatchObject([{ type: "booking" }]);
  });

  test("undo leaves out what was answered since, and keeps the older of two waits", async () => {
    const [answered, askedAgain] = [await asksForPerson(), await asksForPerson()];
    const { waitingSince } = await askedAgain.detail();
    const handling = await handle({ conversationIds: [answered.id, askedAgain.id] });
    await askedAgain.visitor.say("talk to a person");
    await answered.reply();
    await undo(handling);
    expect(await waiting()).toMatchObject([{ id: askedAgain.id, since: waitingSince }]);
  });

  test("what waited with a message that was erased since waits by itself", async () => {
    const chat = await asksForPerson();
    const [first, second] = [await chat.leaveMessage("First"), await chat.leaveMessage("Second")];
    expect(await inbox()).toMatchObject([{ waitingSince: null, messageWaitsSince: expect.any(String) }]);
    const handling = await handle({ leadIds: [first] });
    await db().lead.delete({ where: { id: second } });
    await undo(handling);
    expect((await waiting()).map(({ id }) => id).sort()).toEqual([chat.id, first].sort());
  });

  test("it can be undone for a day", async () => {
    await handle({});
    await forgetOldHandlings(minutesAgo(-23 * 60));
    expect(await db().handling.count()).toBe(1);
    await forgetOldHandlings(minutesAgo(-25 * 60));
    expect(await db().handling.count()).toBe(0);
  });
});

test("emergencies stand first on any page size, also once a message has taken their wait over", async () => {
  const [first, alone, withMessage, last] = [
    await asksForPerson(),
    await asksForPerson(),
    await asksForPerson(),
    await asksForPerson(),
  ];
  await db().handoff.updateMany({
    where: { conversationId: { in: [alone.id, withMessage.id] } },
    data: { reason: "emergency" },
  });
  const leadId = await withMessage.leaveMessage("Water everywhere");
  const inOrder = (second: string) =>
    [alone.id, second, first.id, last.id].map((id, index) => ({ id, urgent: index < 2 }));
  for (const limit of [1, 2, 3, 50]) {
    expect(await allOf("/api/admin/waiting", { limit })).toMatchObject(inOrder(leadId));
    expect(await inbox({ limit })).toMatchObject(inOrder(withMessage.id));
  }
  await handle({ conversationIds: [alone.id, withMessage.id] });
  expect((await inbox()).map(({ urgent }) => urgent)).toEqual([false, false, false, false]);
});

describe("assignment", () => {
  test("mine lists one's own, a reply claims only a free one, and a removal frees them", async () => {
    const [early, late] = [await signedIn("owner", "Early shift"), await signedIn("owner", "Late shift")];
    const [given, free] = [await asksForPerson(), await asksForPerson()];
    const mine = async (member: typeof early) =>
      (await member.call("GET", "/api/admin/conversations?view=mine")).body.items.map(({ id }: any) => id);
    await late.call("PUT", "/api/admin/assignments", { conversationIds: [given.id], userId: early.user.id });
    expect([await mine(early), await mine(late), await inbox({ view: "mine" })]).toEqual([[given.id], [], []]);

    for (const { id } of [given, free])
      await late.call("POST", `/api/admin/conversations/${id}/messages`, { text: "Hi" });
    expect([await mine(early), await mine(late)]).toEqual([[given.id], [free.id]]);
    expect((await given.detail()).assignee).toEqual({ id: early.user.id, name: "Early shift" });

    await admin("DELETE", `/api/admin/team/${early.user.id}`);
    expect((await given.detail()).assignee).toBeNull();
    const toRemoved = { conversationIds: [given.id], userId: early.user.id };
    expect((await admin("PUT", "/api/admin/assignments", toRemoved)).status).toBe(422);
    expect((await late.call("GET", "/api/admin/assignees")).body.items).toEqual([
      { id: late.user.id, name: "Late shift" },
    ]);
  });
});

describe("delivery", () => {
  test("a reply is seen only once the widget says so, and is flagged when the visitor has left", async () => {
    const chat = await asksForPerson();
    const first = await chat.reply();
    expect(await chat.last()).not.toHaveProperty("seenAt");
    await chat.report({ presence: "here", seen: [first] });
    expect(await chat.last()).toHaveProperty("seenAt");
    expect(await chat.detail()).toMatchObject({ presence: "here", mail: { blockedBy: "no_address" } });

    await chat.report({ presence: "left" });
    expect(await inbox()).toMatchObject([{ presence: "left", undelivered: false }]);
    await chat.reply();
    expect(await inbox()).toMatchObject([{ undelivered: true }]);
  });

  test.each([
    ["pending", false],
    ["sent", false],
    ["failed", true],
    ["cancelled", true],
  ] as const)(
    "a mail that is %s to someone who left shows on the reply, and not to them",
    async (status, undelivered) => {
      const chat = await asksForPerson();
      await chat.report({ presence: "left" });
      const mail = { transport: "email", recipient: "mia@example.com", status };
      await db().outgoingMessage.create({ data: { ...mail, conversationId: chat.id, messageId: await chat.reply() } });
      expect([await chat.last(), await inbox()]).toMatchObject([{ outgoing: mail }, [{ undelivered }]]);
      const theirs = await chat.visitor.call("GET", `/api/conversations/${chat.id}/messages`);
      expect(theirs.body.items.at(-1)).not.toHaveProperty("outgoing");
    },
  );
});

test("saved replies are added, changed and deleted, up to their limit", async () => {
  const path = "/api/admin/saved-replies";
  const { id } = (await admin("POST", path, { title: "Hours", text: "Nine to five." })).body;
  await admin("PUT", `${path}/${id}`, { title: "营业时间", text: "九点到五点。" });
  expect(await allOf(path)).toEqual([{ id, title: "营业时间", text: "九点到五点。" }]);
  expect((await admin("POST", path, { title: " ", text: "No title" })).status).toBe(422);

  const another = { title: "Another", text: "Words" };
  await db().savedReply.createMany({ data: Array(MOST_SAVED_REPLIES - 1).fill(another) });
  expect((await admin("POST", path, another)).status).toBe(409);
  await admin("DELETE", `${path}/${id}`);
  expect((await admin("POST", path, another)).status).toBe(201);
});

test("a backup holds saved replies, assignments and what can still be undone", async () => {
  const [chat, { user }] = [await asksForPerson(), await signedIn("owner")];
  await admin("POST", "/api/admin/saved-replies", { title: "Hours", text: "Nine to five." });
  await admin("PUT", "/api/admin/assignments", { conversationIds: [chat.id], userId: user.id });
  const handling = await handle({ conversationIds: [chat.id] });
  const file = `${mkdtempSync(`${tmpdir()}/frontdesk-`)}/backup.gz`;
  await writeBackup(connection(), file);
  await Promise.all([db().savedReply.deleteMany(), db().handling.deleteMany(), db().user.deleteMany()]);

  await restoreBackup(connection(), file, true);
  await undo(handling);
  expect(await allOf("/api/admin/saved-replies")).toMatchObject([{ title: "Hours" }]);
  expect(await inbox({ view: "waiting" })).toMatchObject([{ id: chat.id, assignee: { id: user.id } }]);
});
