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

const waitingRow = waitingItem.omit({ overdue: true }).extend({ since: z.date() });

/** The longest wait first. A request is listed once, however many handoffs and messages it holds. */
export async function listWaiting({ cursor, limit }: ListQuery): Promise<Page<WaitingItem>> {
  const from = readTimeCursor(cursor);
  const next = Prisma.sql`
    ${from ? Prisma.sql`WHERE (since, id) > (${from.at}, ${from.id})` : Prisma.empty}
    ORDER BY since, id LIMIT ${limit + 1}`;
  const lists = Object.entries(STILL_WAITING).map(
    ([type, rows]) => Prisma.sql`(SELECT ${type}::text AS type, id, since FROM (${rows}) list ${next})`,
  );
  const rows = await queryRows(db(), waitingRow)`
    SELECT w.*, who.name, who.contact, who."visitorId", left(who.text, 300) AS text, who.unconfirmed
    FROM (SELECT * FROM (${Prisma.join(lists, " UNION ALL ")}) waiting ${next}) w, LATERAL (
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
    ) who ORDER BY w.since, w.id`;
  const lateSince = overdueBefore(await getSettings());
  return toPage(
    rows,
    limit,
    ({ since, id }) => timeCursor(since, id),
    (row) => ({ ...row, since: row.since.toISOString(), overdue: row.since <= lateSince }),
  );
}
