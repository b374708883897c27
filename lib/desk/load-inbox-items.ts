import "server-only";
import { z } from "zod";
import { type InboxItem, inboxItem } from "@/lib/contracts/inbox";
import { PRESENCE } from "@/lib/conversations/presence";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { queryRows } from "@/lib/db/query-rows";
import { IN_BURST } from "./burst";
import { STILL_WAITING } from "./still-waiting";
import { URGENT_CHATS } from "./urgent-waits";

const inboxRow = inboxItem.extend({
  waitingSince: z.date().nullable(),
  messageWaitsSince: z.date().nullable(),
  lastMessageAt: z.date(),
});

/** The conversation `c` ends in a reply that could not be sent, or that its visitor has left no way to see. */
const UNDELIVERED = Prisma.sql`EXISTS (
  SELECT FROM (
    SELECT id, role, "seenAt" FROM "Message" WHERE "conversationId" = c.id ORDER BY position DESC LIMIT 1
  ) last WHERE role <> 'visitor' AND "seenAt" IS NULL AND coalesce(
    (SELECT bool_and(status IN ('failed', 'held')) FROM "OutgoingMessage"
      WHERE "messageId" = last.id AND status <> 'cancelled'),
    role = 'staff' AND c."leftAt" IS NOT NULL))`;

/** In the order given. */
export async function loadInboxItems(ids: string[]): Promise<InboxItem[]> {
  const rows = await queryRows(db(), inboxRow)`
    SELECT item.* FROM unnest(${ids}::text[]) WITH ORDINALITY AS wanted (id, place), LATERAL (
      SELECT c.id, c."visitorId", v.name, c.opening, c."waitingSince", c."takenOverBy", c."lastMessageAt", c.door,
        ${PRESENCE} AS presence, ${UNDELIVERED} AS undelivered, c.id = ANY (${URGENT_CHATS}) AS urgent,
        ${IN_BURST} AS "inBurst",
        (SELECT json_build_object('id', id, 'name', name) FROM "User" WHERE id = c."assigneeId") AS assignee,
        (SELECT min(since) FROM (SELECT since FROM (${STILL_WAITING.lead}) lead
          WHERE "conversationId" = c.id OFFSET 0) own) AS "messageWaitsSince",
        coalesce(v.contact, (SELECT contact FROM "VisitorContact"
          WHERE "visitorId" = v.id ORDER BY "createdAt" DESC LIMIT 1)) AS contact,
        coalesce((SELECT left(text, 200) FROM "Message"
          WHERE "conversationId" = c.id AND role = 'visitor' ORDER BY position DESC LIMIT 1), '') AS "lastWords"
      FROM "Conversation" c JOIN "Visitor" v ON v.id = c."visitorId" WHERE c.id = wanted.id OFFSET 0
    ) item ORDER BY wanted.place`;
  return rows.map((row) => ({
    ...row,
    waitingSince: row.waitingSince?.toISOString() ?? null,
    messageWaitsSince: row.messageWaitsSince?.toISOString() ?? null,
    lastMessageAt: row.lastMessageAt.toISOString(),
  }));
}
