import "server-only";
import { z } from "zod";
import { type InboxItem, inboxItem } from "@/lib/contracts/inbox";
import { db } from "@/lib/db/database";
import { queryRows } from "@/lib/db/query-rows";

const inboxRow = inboxItem.extend({ waitingSince: z.date().nullable(), lastMessageAt: z.date() });

/** In the order given. */
export async function loadInboxItems(ids: string[]): Promise<InboxItem[]> {
  const rows = await queryRows(db(), inboxRow)`
    SELECT item.* FROM unnest(${ids}::text[]) WITH ORDINALITY AS wanted (id, place), LATERAL (
      SELECT c.id, c."visitorId", v.name, c.opening, c."waitingSince", c."takenOverBy", c."lastMessageAt",
        coalesce(v.contact, (SELECT contact FROM "VisitorContact"
          WHERE "visitorId" = v.id ORDER BY "createdAt" DESC LIMIT 1)) AS contact,
        coalesce((SELECT left(text, 200) FROM "Message"
          WHERE "conversationId" = c.id AND role = 'visitor' ORDER BY position DESC LIMIT 1), '') AS "lastWords"
      FROM "Conversation" c JOIN "Visitor" v ON v.id = c."visitorId" WHERE c.id = wanted.id OFFSET 0
    ) item ORDER BY wanted.place`;
  return rows.map((row) => ({
    ...row,
    waitingSince: row.waitingSince?.toISOString() ?? null,
    lastMessageAt: row.lastMessageAt.toISOString(),
  }));
}
