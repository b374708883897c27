import { Prisma } from "@/lib/db/generated/client";

const OPEN_EMERGENCIES = Prisma.sql`
  FROM "Handoff" WHERE reason = 'emergency' AND "handledAt" IS NULL ORDER BY "createdAt" LIMIT 200`;

/** Arrays of the ids of the waits that hold an emergency, and of their conversations. They stand first on each list. */
export const URGENT_WAITS = Prisma.sql`ARRAY(SELECT coalesce("joinedTo", "conversationId") ${OPEN_EMERGENCIES})`;
export const URGENT_CHATS = Prisma.sql`ARRAY(SELECT "conversationId" ${OPEN_EMERGENCIES})`;
