import { Prisma } from "@/lib/db/generated/client";

/** Who is still waiting, as `id` and `since`. Each is read in that order from an index that holds little else. */
export const STILL_WAITING = {
  booking: Prisma.sql`
    SELECT id, "createdAt" AS since FROM "Booking" b
    WHERE status = 'new' AND NOT EXISTS (SELECT FROM "FollowUp" WHERE "bookingId" = b.id OFFSET 0)`,
  lead: Prisma.sql`SELECT id, "createdAt" AS since FROM "Lead" WHERE "handledAt" IS NULL`,
  handoff: Prisma.sql`
    SELECT id, "waitingSince" AS since FROM "Conversation" WHERE "waitingSince" IS NOT NULL AND NOT playground`,
};

export function overdueBefore(settings: { remindAfterMinutes: number }, now = new Date()): Date {
  return new Date(now.getTime() - settings.remindAfterMinutes * 60_000);
}
