import "server-only";
import { foundAny } from "@/lib/contracts/api-error";
import type { PresenceReport } from "@/lib/contracts/presence";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";

/**
 * Whether a poll from an open chat should renew the presence of the conversation `c`. One that was under way as the
 * visitor closed or left the chat does not bring them back.
 */
export const PRESENCE_IS_DUE = Prisma.sql`
  coalesce(greatest(c."presentAt", c."leftAt") < now() - interval '20 seconds', true)`;

/**
 * The `Presence` of the conversation `c`. A quiet chat polls every 15 seconds, so an open one is never 50 behind.
 * A browser holds one conversation, so a later one shows that it has left, even if it could not say so.
 */
export const PRESENCE = Prisma.sql`CASE
  WHEN c."leftAt" IS NOT NULL THEN 'left'
  WHEN c.watched AND c."presentAt" > now() - interval '50 seconds' THEN 'here'
  WHEN EXISTS (SELECT FROM "Conversation" later WHERE later."visitorId" = c."visitorId" AND later.id <> c.id
    AND later."createdAt" > greatest(c."createdAt", c."presentAt", (SELECT "createdAt" FROM "Message"
      WHERE "conversationId" = c.id AND role = 'visitor' ORDER BY position DESC LIMIT 1)) OFFSET 0) THEN 'left'
  ELSE 'away' END`;

export async function reportPresence(visitorId: string, id: string, { presence, seen }: PresenceReport): Promise<void> {
  const count = await db().$executeRaw`
    UPDATE "Conversation" SET "presentAt" = now(), watched = ${presence === "here"},
      "leftAt" = CASE ${presence}::text WHEN 'left' THEN now() WHEN 'away' THEN "leftAt" END
    WHERE id = ${id} AND "visitorId" = ${visitorId}`;
  foundAny({ count });
  if (!seen?.length) return;
  await db().message.updateMany({
    where: { id: { in: seen }, conversationId: id, role: "staff", seenAt: null },
    data: { seenAt: new Date() },
  });
}
