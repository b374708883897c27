import "server-only";
import { z } from "zod";
import type { Outcomes } from "@/lib/contracts/insights";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { queryRows } from "@/lib/db/query-rows";
import type { Period } from "./period";
import { COUNTED_CONVERSATION, slicesOf } from "./slices";

const CONVERSATIONS = Prisma.sql`
  SELECT id, "createdAt", playground, "waitingSince" FROM "Conversation" WHERE NOT playground`;

const outcomeRow = z.object({ outcome: z.enum(["request", "waiting", "staff", "helpful", "left"]), count: z.number() });

/** Only what a visitor or staff did counts. One who got an answer and went away without a sign has just left. */
export async function countOutcomes(period: Period, sliceRows: number): Promise<Outcomes> {
  const outcomes = { request: 0, waiting: 0, staff: 0, helpful: 0, left: 0 };
  for await (const slice of slicesOf(CONVERSATIONS, period, sliceRows)) {
    const rows = await queryRows(db(), outcomeRow)`
      SELECT CASE
          WHEN EXISTS (SELECT FROM "Booking" WHERE "conversationId" = c.id OFFSET 0)
            OR EXISTS (SELECT FROM "Lead" WHERE "conversationId" = c.id OFFSET 0) THEN 'request'
          WHEN "waitingSince" IS NOT NULL THEN 'waiting'
          WHEN EXISTS (SELECT FROM "Handoff" WHERE "conversationId" = c.id AND "handledAt" IS NOT NULL OFFSET 0) THEN 'staff'
          ELSE (
            SELECT CASE
              WHEN bool_or(role = 'staff') THEN 'staff'
              WHEN bool_and(feedback = 'up') THEN 'helpful'
              ELSE 'left' END
            FROM "Message" WHERE "conversationId" = c.id)
        END AS outcome, count(*)::int AS count
      FROM ${slice} c WHERE ${COUNTED_CONVERSATION} GROUP BY 1`;
    for (const { outcome, count } of rows) outcomes[outcome] += count;
  }
  return outcomes;
}
