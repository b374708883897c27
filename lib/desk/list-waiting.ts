import "server-only";
import { z } from "zod";
import type { ListQuery, Page } from "@/lib/contracts/list";
import { type WaitingItem, waitingItem } from "@/lib/contracts/waiting";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { readTimeCursor, timeCursor, toPage } from "@/lib/db/page";
import { queryRows } from "@/lib/db/query-rows";
import { getSettings } from "@/lib/settings/get-settings";
import { overdueBefore, OWN_HANDOFFS, STILL_WAITING } from "./still-waiting";
import { URGENT_WAITS } from "./urgent-waits";

const waitingRow = waitingItem.omit({ overdue: true }).extend({ since: z.date() });

const AMONG_URGENT = "urgent.";

/** Emergencies first, then the longest wait. A request is listed once, however many handoffs and messages it holds. */
export async function listWaiting({ cursor, limit }: ListQuery): Promise<Page<WaitingItem>> {
  const isPastUrgent = cursor !== undefined && !cursor.startsWith(AMONG_URGENT);
  const from = readTimeCursor(isPastUrgent ? cursor : cursor?.slice(AMONG_URGENT.length));
  const lists = isPastUrgent
    ? nextOfEachType(false, from, limit)
    : [...nextOfEachType(true, from, limit), ...nextOfEachType(false, null, limit)];
  const rows = await queryRows(db(), waitingRow)`
    SELECT w.*, who.name, who.contact, who."visitorId", left(who.text, 300) AS text, who.unconfirmed
    FROM (SELECT * FROM (${Prisma.join(lists, " UNION ALL ")}) waiting
      ORDER BY urgent DESC, since, id LIMIT ${limit + 1}) w, LATERAL (
      SELECT name, contact, "visitorId", topic AS text, false AS unconfirmed FROM "Booking"
      WHERE w.type = 'booking' AND id = w.id
      UNION ALL
      SELECT name, contact, "visitorId", message,
        EXISTS (SELECT FROM "Handoff" WHERE "joinedTo" = w.id AND reason = 'unconfirmed' AND "handledAt" IS NULL OFFSET 0)
      FROM "Lead" WHERE w.type = 'lead' AND id = w.id
      UNION ALL
      SELECT coalesce(own.name, v.name), coalesce(own.contact, v.contact), v.id, coalesce(
        own.text,
        (SELECT text FROM "Message" WHERE "conversationId" = c.id AND role = 'visitor' ORDER BY position DESC LIMIT 1),
        c.opening), own.contact IS NOT NULL
      FROM "Conversation" c JOIN "Visitor" v ON v.id = c."visitorId", ${OWN_HANDOFFS} own
      WHERE w.type = 'handoff' AND c.id = w.id
      OFFSET 0
    ) who ORDER BY w.urgent DESC, w.since, w.id`;
  const lateSince = overdueBefore(await getSettings());
  return toPage(
    rows,
    limit,
    ({ urgent, since, id }) => (urgent ? AMONG_URGENT : "") + timeCursor(since, id),
    (row) => ({ ...row, since: row.since.toISOString(), overdue: row.since <= lateSince }),
  );
}

function nextOfEachType(urgent: boolean, from: ReturnType<typeof readTimeCursor>, limit: number): Prisma.Sql[] {
  return Object.entries(STILL_WAITING).map(([type, rows]) => {
    // OFFSET 0 has the few urgent ones looked up by id, and not sought along the whole list.
    const list = urgent
      ? Prisma.sql`SELECT * FROM (${rows}) every WHERE id = ANY (${URGENT_WAITS}) OFFSET 0`
      : Prisma.sql`SELECT * FROM (${rows}) every WHERE id <> ALL (${URGENT_WAITS})`;
    return Prisma.sql`(
      SELECT ${type}::text AS type, id, since, ${urgent}::boolean AS urgent FROM (${list}) list
      ${from ? Prisma.sql`WHERE (since, id) > (${from.at}, ${from.id})` : Prisma.empty}
      ORDER BY since, id LIMIT ${limit + 1})`;
  });
}
