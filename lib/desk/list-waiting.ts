import "server-only";
import { z } from "zod";
import type { ListQuery, Page } from "@/lib/contracts/list";
import { RANK } from "@/lib/contracts/ranks";
import { MOST_IN_BURST, type WaitingItem, waitingItem } from "@/lib/contracts/waiting";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { badCursor, readTimeCursor, type TimeCursor, timeCursor, toPage } from "@/lib/db/page";
import { queryRows } from "@/lib/db/query-rows";
import { getSettings } from "@/lib/settings/get-settings";
import { IN_BURST } from "./burst";
import { overdueBefore, OWN_HANDOFFS, STILL_WAITING } from "./still-waiting";
import { URGENT_WAITS } from "./urgent-waits";

const waitingRow = waitingItem.omit({ overdue: true, urgent: true }).extend({ since: z.date() });
type WaitingRow = z.output<typeof waitingRow>;

/**
 * By rank, and within a rank the longest wait first. A request is listed once, however many handoffs and messages it
 * holds. A cursor is a place and its rank; one with no rank is among the requests with a contact.
 */
export async function listWaiting({ cursor, limit }: ListQuery): Promise<Page<WaitingItem>> {
  const [place, givenRank = RANK.withContact] = cursor?.split(".") ?? [];
  const firstRank = cursor === undefined ? RANK.urgent : Number(givenRank);
  if (!z.enum(RANK).safeParse(firstRank).success) throw badCursor();
  const from = readTimeCursor(place);
  const rows: WaitingRow[] = [];
  for (let rank = firstRank; rank <= RANK.burst && rows.length <= limit; rank++) {
    rows.push(...(await readRank(rank, rank === firstRank ? from : null, limit + 1 - rows.length)));
  }
  const lateSince = overdueBefore(await getSettings());
  return toPage(
    rows,
    limit,
    ({ rank, since, id }) => `${timeCursor(since, id)}.${rank}`,
    (row) => ({
      ...row,
      since: row.since.toISOString(),
      urgent: row.rank === RANK.urgent,
      overdue: row.since <= lateSince,
    }),
  );
}

function readRank(rank: number, from: TimeCursor | null, limit: number): Promise<WaitingRow[]> {
  const isBurst = rank === RANK.burst;
  const next = Prisma.sql`
    ${from ? Prisma.sql`WHERE (since, id) > (${from.at}, ${from.id})` : Prisma.empty}
    ORDER BY since, id LIMIT ${isBurst ? 1 : limit}`;
  const lists = Object.entries(STILL_WAITING).map(
    ([type, rows]) => Prisma.sql`(SELECT ${type}::text AS type, id, since FROM (${ofRank(rank, rows)}) list ${next})`,
  );
  const burst = isBurst
    ? Prisma.sql`(SELECT count(*)::int FROM (SELECT FROM "Conversation" WHERE ${IN_BURST} LIMIT ${MOST_IN_BURST}) counted)`
    : Prisma.sql`0`;
  return queryRows(db(), waitingRow)`
    SELECT w.*, ${rank}::int AS rank, ${burst} AS burst,
      who.name, who.contact, who."visitorId", left(who.text, 300) AS text, who.unconfirmed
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
}

function ofRank(rank: number, rows: Prisma.Sql): Prisma.Sql {
  // OFFSET 0 has the few urgent ones looked up by id, and not sought along the whole list.
  return rank === RANK.urgent
    ? Prisma.sql`SELECT * FROM (${rows}) every WHERE id = ANY (${URGENT_WAITS}) OFFSET 0`
    : Prisma.sql`SELECT * FROM (${rows}) every WHERE rank = ${rank} AND id <> ALL (${URGENT_WAITS})`;
}
