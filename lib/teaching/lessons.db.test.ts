import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { beforeEach, expect, test } from "vitest";
import { restoreBackup } from "@/lib/backup/restore-backup";
import { writeBackup } from "@/lib/backup/write-backup";
import { connection, db } from "@/lib/db/database";
import { applyRetention } from "@/lib/privacy/apply-retention";
import { admin, newVisitor } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";

useDatabase();

const BODY = "We are on Mill Lane.\n\nParking is free behind the hall.\n\nBuses stop at the door.";
const PASSAGE = { slug: "visit", quote: "Parking is free behind the hall." };

const saveArticle = (changes = {}) =>
  admin("PUT", "/api/admin/articles/visit", { title: "Visit", body: BODY, ...changes });
const approve = async (body: object) => (await admin("POST", "/api/admin/answers", body)).body;
const read = async (id: string) => (await admin("GET", `/api/admin/answers/${id}`)).body;

beforeEach(async () => void (await saveArticle()));

test("an answer is made, listed, edited, given a wording and deleted", async () => {
  const made = await admin("POST", "/api/admin/answers", { questions: ["Can I park?", "can i park"], text: "Yes." });
  expect(made).toMatchObject({
    status: 201,
    body: { questions: ["Can I park?"], text: "Yes.", page: null, flag: null },
  });
  const address = `/api/admin/answers/${made.body.id}`;
  await admin("PATCH", address, { passage: PASSAGE });
  for (const text of ["有停车位吗", "有停车位吗？"]) await admin("POST", `${address}/questions`, { text });
  expect((await admin("GET", "/api/admin/answers")).body.items).toMatchObject([
    { questions: ["Can I park?", "有停车位吗"], text: PASSAGE.quote, page: { slug: "visit", title: "Visit" } },
  ]);
  expect((await admin("DELETE", `/api/admin/topics/${made.body.id}`)).status).toBe(404);
  expect((await admin("DELETE", address)).status).toBe(204);
  expect([(await admin("GET", address)).status, await db().wording.count()]).toEqual([404, 0]);
});

test.each([
  ["answers", { questions: [], text: "Yes." }, "questions"],
  ["answers", { questions: ["???"], text: "Yes." }, "questions.0"],
  ["answers", { questions: ["Park?"] }, "text"],
  ["answers", { questions: ["Park?"], text: "Yes.", passage: PASSAGE }, "text"],
  ["answers", { questions: ["Park?"], passage: { ...PASSAGE, quote: "Parking costs £2." } }, "passage"],
  ["answers", { questions: [{ text: "Park?", messageId: "gone" }], text: "Yes." }, "questions"],
  ["blocks", { questions: ["Park?"], slug: "missing" }, "slug"],
  ["topics", { questions: Array.from({ length: 101 }, (_, at) => `Question ${at}`) }, "questions"],
])("%s refuses %j, and stores nothing", async (kind, body, field) => {
  const { status, body: refusal } = await admin("POST", `/api/admin/${kind}`, body);
  expect([status, Object.keys(refusal.error.fields), await db().lesson.count()]).toEqual([422, [field], 0]);
});

test("a passage that the search offers can be tied to, and is flagged when it or its page goes", async () => {
  const [{ slug, quote }] = (await admin("GET", "/api/admin/passages?q=parking")).body.items;
  expect(await approve({ questions: ["Where are you?"], passage: { slug, quote } })).toMatchObject({ text: quote });
  const { id } = await approve({ questions: ["Can I park?"], passage: PASSAGE });
  await saveArticle({ published: false });
  expect(await read(id)).toMatchObject({ flag: "page-gone", page: { title: null } });
  await saveArticle({ body: BODY.replace(PASSAGE.quote, "") });
  expect(await read(id)).toMatchObject({ flag: "passage-gone", text: PASSAGE.quote });
  await saveArticle();
  expect(await read(id)).toMatchObject({ flag: null });
});

async function taughtFromAVisitor() {
  const visitor = await newVisitor();
  const text = "Can I leave my yellow Fiat there?";
  const reply = await visitor.say(text);
  const { id } = await approve({ questions: [{ text, messageId: reply.id }], text: "Yes." });
  const { visitorId } = await db().conversation.findUniqueOrThrow({ where: { id: visitor.conversationId } });
  return { id, text, person: { visitorId, browsers: [visitorId] } };
}

test("a visitor's words are exported and erased with them, even after an edit", async () => {
  const { id, text, person } = await taughtFromAVisitor();
  await admin("PATCH", `/api/admin/answers/${id}`, { questions: ["Can I park?", text] });
  const { browsers } = (await admin("POST", "/api/admin/privacy/exports", person)).body;
  expect(browsers[0].conversations[0].messages[0].wordings).toEqual([{ text }]);
  await admin("POST", "/api/admin/privacy/erasures", person);
  expect(await read(id)).toMatchObject({ questions: ["Can I park?"], flag: null });
});

test("retention takes them too, and the answer that is left without a wording is flagged", async () => {
  const { id } = await taughtFromAVisitor();
  await admin("PATCH", "/api/admin/settings", { retentionDays: 30 });
  await applyRetention(new Date(Date.now() + 31 * 86_400_000));
  expect(await read(id)).toMatchObject({ questions: [], text: "Yes.", flag: "no-wordings" });
});

test("a backup holds what was taught, with its origins", async () => {
  await taughtFromAVisitor();
  await approve({ questions: ["Can I park?"], passage: PASSAGE });
  const stored = () => db().lesson.findMany({ include: { wordings: true }, orderBy: { id: "asc" } });
  const before = await stored();
  const file = path.join(mkdtempSync(path.join(tmpdir(), "frontdesk-")), "backup.gz");
  await writeBackup(connection(), file);
  await restoreBackup(connection(), file, true);
  expect(await stored()).toEqual(before);
});
