import { Prisma } from "@/lib/db/generated/client";

/** When the wait of the booking or lead in scope began. The indexes on it repeat this expression. */
export const SINCE = Prisma.sql`coalesce("waitingSince", "createdAt")`;

/**
 * Who is still waiting, as `id`, `since`, `rank` and `conversationId`. Each is read in order of `since` from an index that
 * holds little else. What has joined another wait is not among them.
 */
export const STILL_WAITING = {
  booking: Prisma.sql`
    SELECT id, ${SINCE} AS since, "waitRank" AS rank, "conversationId" FROM "Booking" b
    WHERE status = 'new' AND NOT EXISTS (SELECT FROM "FollowUp" WHERE "bookingId" = b.id OFFSET 0)`,
  lead: Prisma.sql`
    SELECT id, ${SINCE} AS since, "waitRank" AS rank, "conversationId" FROM "Lead" WHERE "handledAt" IS NULL AND "joinedTo" IS NULL`,
  handoff: Prisma.sql`
    SELECT id, "waitingSince" AS since, "waitRank" AS rank, id AS "conversationId" FROM "Conversation"
    WHERE "waitingSince" IS NOT NULL AND NOT playground`,
};

/**
 * The open handoffs that make up the wait of the conversation `c`, as one row: the id and words of the first, and the
 * name and contact of the latest call-back request that was not confirmed.
 */
export const OWN_HANDOFFS = Prisma.sql`LATERAL (
  SELECT (array_agg(id ORDER BY "createdAt", id))[1] AS id, (array_agg(text ORDER BY "createdAt", id))[1] AS text,
    (array_agg(name ORDER BY "createdAt" DESC) FILTER (WHERE contact IS NOT NULL))[1] AS name,
    (array_agg(contact ORDER BY "createdAt" DESC) FILTER (WHERE contact IS NOT NULL))[1] AS contact
  FROM (SELECT * FROM "Handoff" WHERE "conversationId" = c.id OFFSET 0) handoffs
  WHERE "handledAt" IS NULL AND "joinedTo" IS NULL)`;

export function overdueBefore(settings: { remindAfterMinutes: number }, now = new Date()): Date {
  return new Date(now.getTime() - settings.remindAfterMinutes * 60_000);
}
