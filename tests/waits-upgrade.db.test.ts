import { beforeAll, expect, test } from "vitest";
import { passOnLapsedDrafts } from "@/lib/bookings/pass-on-lapsed-drafts";
import { dropEverything } from "@/lib/db/catalogue";
import { connection, db } from "@/lib/db/database";
import { migrate, readMigrations } from "@/lib/db/migrate";
import { sendReminders } from "@/lib/desk/send-reminders";
import { readTables, type Tables } from "@/scripts/release/fixture";
import { useDatabase } from "./support/database";
import { allOf, minutesAgo } from "./support/history";

useDatabase({ emptyEachTest: false });

const at = (hour: number) => `2024-01-01T0${hour}:00:00.000Z`;
let before: Tables;

beforeAll(async () => {
  const migrations = readMigrations();
  const firstNew = migrations.findIndex(({ name }) => name.endsWith("_one_wait"));
  await dropEverything(connection());
  await migrate(connection(), migrations.slice(0, firstNew));
  await connection().query(`
    INSERT INTO "Visitor" (id, "tokenHash") VALUES ('v', 'v');
    INSERT INTO "Conversation" (id, "visitorId", "waitingSince") VALUES
      ('booked', 'v', '${at(1)}'), ('wrote', 'v', '${at(5)}'), ('lapsed', 'v', NULL), ('open', 'v', NULL);
    INSERT INTO "Handoff" (id, "conversationId", reason, text, "createdAt", "remindedAt") VALUES
      ('h1', 'booked', 'price', 'A quote?', '${at(1)}', now()), ('h2', 'booked', 'refund', 'A refund?', '${at(4)}', now()),
      ('h3', 'wrote', 'person', 'Anyone?', '${at(5)}', now());
    INSERT INTO "Booking" (id, source, name, contact, topic, "timeZone", "conversationId", "createdAt")
      VALUES ('b', 'assistant', 'José O’Neil', 'a@b.co', 'A logo', 'UTC', 'booked', '${at(3)}');
    INSERT INTO "Lead" (id, contact, message, "conversationId", "bookingId", "createdAt") VALUES
      ('l1', 'a@b.co', 'Write', 'booked', NULL, '${at(2)}'), ('l2', 'a@b.co', 'Later, please', 'wrote', 'b', '${at(7)}'),
      ('l3', 'a@b.co', 'Write too', 'wrote', NULL, '${at(6)}');
    INSERT INTO "Draft" (id, code, "visitorId", "conversationId", contact, topic, "timeZone", "expiresAt") VALUES
      ('d1', '1111', 'v', 'lapsed', 'a@b.co', 'Lapsed before', 'UTC', now() - interval '1 minute'),
      ('d2', '2222', 'v', 'open', 'a@b.co', 'Still open', 'UTC', now() + interval '9 minutes')`);
  before = await readTables(connection());
  await migrate(connection());
});

test("every request and draft is kept as it was", async () => {
  const { Handoff, Booking, Lead, Draft } = before;
  const unreminded = (rows: Tables[string] = []) =>
    rows.map((row) => Object.fromEntries(Object.entries(row).filter(([column]) => column !== "remindedAt")));
  const kept = { Handoff, Draft, Booking: unreminded(Booking), Lead: unreminded(Lead) };
  expect(await readTables(connection())).toMatchObject(kept);
  expect(await allOf("/api/admin/drafts")).toMatchObject([{ id: "d2" }]);
});

test("what waited apart waits as one, from its first part, and has no second reminder", async () => {
  expect(await allOf("/api/admin/waiting")).toMatchObject([
    { type: "booking", id: "b", since: at(1) },
    { type: "handoff", id: "booked", text: "A refund?", since: at(4) },
    { type: "lead", id: "l3", since: at(5) },
  ]);
  await sendReminders();
  expect(await db().event.count()).toBe(0);
});

test("only a draft that was still open is passed on when it lapses", async () => {
  await passOnLapsedDrafts(minutesAgo(-10));
  expect(await db().event.findMany()).toMatchObject([{ data: { text: "Still open" } }]);
});

test("names that were stored before are found by the new rules", async () => {
  expect(await allOf("/api/admin/people", { q: "jose o'neil" })).toMatchObject([{ contact: "a@b.co" }]);
});
