import "server-only";
import type { InboxItem } from "@/lib/contracts/inbox";
import { db } from "@/lib/db/database";

type Row = Omit<InboxItem, "waitingSince" | "lastMessageAt"> & { waitingSince: Date | null; lastMessageAt: Date };

/** In the order given. */
export async function loadInboxItems(ids: string[]): Promise<InboxItem[]> {
  const rows = await db().$queryRaw<Row[]>`
    SELECT item.* FROM unnest(${ids}::text[]) WITH ORDINALITY AS wanted (id, place), LATERAL (
      SELECT c.id, c."visitorId", v.name, v.contact, c.opening, c."waitingSince", c."takenOverBy", c."lastMessageAt",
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
