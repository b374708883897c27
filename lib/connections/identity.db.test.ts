import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { beforeEach, expect, test } from "vitest";
import { restoreBackup } from "@/lib/backup/restore-backup";
import { writeBackup } from "@/lib/backup/write-backup";
import { connection, db } from "@/lib/db/database";
import { applyRetention } from "@/lib/privacy/apply-retention";
import { admin, call, newVisitor } from "@/tests/support/api";
import { connect, latestChat, work } from "@/tests/support/connections";
import { useDatabase } from "@/tests/support/database";
import { CORP_ID, startWecom, type Wecom } from "@/tests/support/wecom-stand-in";
import { pruneIncoming } from "./incoming/incoming-lanes";

useDatabase();

const contact = `wecom-kf:${CORP_ID}:wmLi`;
let wecom: Wecom;

beforeEach(async () => {
  wecom = await startWecom();
  const { deliver } = await connect(wecom);
  async function say(text: string) {
    wecom.writes("wmLi", text);
    await wecom.notify(deliver);
    await work();
    return wecom.texts("wmLi").at(-1)!;
  }
  await say("留言：想做一个标志");
  await say("请给我回电");
  await say("13800138000");
  await say("随时");
  await say(/确认 \d{4}/.exec(await say("标志设计"))![0]);
});

async function personalRows() {
  const { visitor, correspondent, incomingMessage, outgoingMessage, message, booking, lead, event } = db();
  const tables: { count(): Promise<number> }[] = [
    visitor,
    correspondent,
    incomingMessage,
    outgoingMessage,
    message,
    booking,
    lead,
    event,
  ];
  return (await Promise.all(tables.map((table) => table.count()))).reduce((sum, count) => sum + count);
}

test("their chat and requests stand on one timeline, marked with the door, and nobody can type their way onto it", async () => {
  const timeline = async () => (await admin("GET", `/api/admin/timeline?contact=${contact}`)).body.items;
  const items = await timeline();
  expect(items.filter(({ door }: any) => door !== "wecom-kf").map(({ type }: any) => type)).toEqual([
    "lead",
    "booking",
  ]);

  expect((await call("POST", "/api/leads", { body: { contact, message: "It is me" } })).status).toBe(422);
  expect((await call("POST", "/api/bookings", { body: { contact, topic: "It is me" } })).status).toBe(422);
  const stranger = await newVisitor();
  await stranger.say(`Call me at any time, my contact is ${contact}`);
  expect((await admin("PUT", `/api/admin/conversations/${stranger.conversationId}/contacts`, { contact })).status).toBe(
    422,
  );
  expect(await timeline()).toEqual(items);
});

test("export and erasure cover all of it, with no browser to choose", async () => {
  const { body } = await admin("POST", "/api/admin/privacy/exports", { contact, browsers: [] });
  expect([body.bookings.length, body.leads.length, body.sentToThem.length]).toEqual([1, 1, 6]);
  expect(body.browsers[0].conversations).toMatchObject([{ door: "wecom-kf", messages: { length: 12 } }]);
  await admin("POST", "/api/admin/privacy/erasures", { contact, browsers: [] });
  await work({ retrying: true });
  expect(await personalRows()).toBe(0);
});

test("what was delivered is kept only while it could come again, and retention takes the rest", async () => {
  await pruneIncoming();
  expect(await db().incomingMessage.count()).toBe(6);
  await db().incomingMessage.updateMany({ data: { createdAt: new Date(Date.now() - 5 * 86_400_000) } });
  await pruneIncoming();
  expect(await db().incomingMessage.count()).toBe(0);
  await admin("PATCH", "/api/admin/settings", { retentionDays: 30 });
  await applyRetention(new Date(Date.now() + 40 * 86_400_000));
  expect(await personalRows()).toBe(0);
});

test("a restored backup keeps the connection, its cursor, and a reply that had not left", async () => {
  await (await latestChat()).reply("明天给您回电");
  const file = path.join(mkdtempSync(path.join(tmpdir(), "frontdesk-")), "site.backup.gz");
  await writeBackup(connection(), file);
  await db().connection.deleteMany();
  await restoreBackup(connection(), file, true);
  await work({ retrying: true });
  expect(wecom.texts("wmLi").slice(6)).toEqual(["明天给您回电"]);
});
