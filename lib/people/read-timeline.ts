import "server-only";
import { z } from "zod";
import type { Page } from "@/lib/contracts/list";
import type { TimelineItem, TimelineQuery } from "@/lib/contracts/timeline";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { readTimeCursor, timeCursor, toPage } from "@/lib/db/page";
import { queryRows } from "@/lib/db/query-rows";
import { browsersOf } from "./browsers-of";
import { identifyPerson } from "./identify-person";
import { loadItems } from "./load-items";
import { ownVisitors } from "./own-visitors";

const BEFORE_ALL = { at: new Date(0), id: "" };

const entryRow = z.object({
  type: z.enum(["booking", "lead", "follow_up", "message"]),
  id: z.string(),
  at: z.date(),
  tie: z.string(),
});

/** One person's bookings, leads, follow-ups and chat messages, oldest first. It has no table of its own. */
export async function readTimeline(query: TimelineQuery): Promise<Page<TimelineItem>> {
  const identity = await identifyPerson(query);
  const browsers = query.chats === false ? [] : await browsersOf(identity);
  const from = readTimeCursor(query.cursor) ?? BEFORE_ALL;
  const own = await ownVisitors(identity);
  const orOwn = own.length > 0 ? Prisma.sql`OR "visitorId" = ANY (${own}::text[])` : Prisma.empty;
  const theirs =
    identity.contact === undefined
      ? Prisma.sql`"visitorId" = ${identity.visitorId}`
      : Prisma.sql`(contact = ${identity.contact} ${orOwn})`;
  // `tie` orders one millisecond: a request stands before its receipt, and messages in the server's order.
  // OFFSET 0 keeps the planner on the person's own rows; it might otherwise walk a whole table in time order.
  const entries = await queryRows(db(), entryRow)`
    SELECT * FROM (
      SELECT 'booking' AS type, id, "createdAt" AS at, '1' || id AS tie FROM "Booking" WHERE ${theirs}
      UNION ALL
      SELECT 'lead', id, "createdAt", '2' || id FROM "Lead" WHERE ${theirs}
      UNION ALL
      SELECT 'follow_up', f.id, f."createdAt", '3' || f.id
      FROM "Booking" b, LATERAL (SELECT id, "createdAt" FROM "FollowUp" WHERE "bookingId" = b.id OFFSET 0) f
      WHERE ${theirs}
      UNION ALL
      SELECT 'message', m.id, m."createdAt", '4' || lpad(m.position::text, 19, '0')
      FROM "Conversation" c,
        LATERAL (SELECT id, "createdAt", position FROM "Message" WHERE "conversationId" = c.id OFFSET 0) m
      WHERE c."visitorId" = ANY (${browsers}::text[]) AND NOT c.playground
      OFFSET 0
    ) entries
    WHERE (at, tie COLLATE "C") > (${from.at}, ${from.id})
    ORDER BY at, tie COLLATE "C" LIMIT ${query.limit + 1}`;
  const page = toPage(
    entries,
    query.limit,
    ({ at, tie }) => timeCursor(at, tie),
    (entry) => entry,
  );
  return { ...page, items: await loadItems(page.items) };
}
