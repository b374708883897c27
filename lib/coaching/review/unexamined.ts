import "server-only";
import { z } from "zod";
import type { TraceStep } from "@/lib/contracts/trace";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { queryRows } from "@/lib/db/query-rows";

const unexamined = z.object({
  id: z.string(),
  conversationId: z.string(),
  visitorId: z.string(),
  kind: z.string(),
  text: z.string(),
  detail: z.custom<Prisma.JsonValue>(),
  createdAt: z.date(),
  asked: z.string(),
  steps: z.custom<TraceStep[]>(Array.isArray),
  /** Dismissed as a gap, by a version that had no Review. */
  settled: z.boolean(),
  /** The answer that the visitor had just been given, if any. */
  before: z.object({ id: z.string(), asked: z.string() }).nullable(),
});
export type Unexamined = z.output<typeof unexamined>;

/** Replies to real visitors that Review has not seen, oldest first. */
export function unexaminedReplies(which: { since: Date } | { id: string }, limit: number): Promise<Unexamined[]> {
  const chosen = "id" in which ? Prisma.sql`id = ${which.id}` : Prisma.sql`"createdAt" >= ${which.since}`;
  // Each look-up is a subquery with a limit, so that none can be planned as a scan of its table.
  return queryRows(db(), unexamined)`
    SELECT reply.id, reply."conversationId", kind, text, detail, "createdAt",
      (SELECT "visitorId" FROM "Conversation" WHERE id = reply."conversationId") AS "visitorId",
      (SELECT coalesce("wholeText", text) FROM "Message" WHERE id = reply."replyToId") AS asked,
      coalesce((SELECT steps FROM "Trace" WHERE "messageId" = reply.id), '[]') AS steps,
      EXISTS (SELECT FROM "SettledMiss" WHERE "messageId" = reply.id OFFSET 0) AS settled,
      (SELECT jsonb_build_object('id', id, 'asked', (SELECT text FROM "Message" WHERE id = last."replyToId"))
        FROM (
          SELECT id, kind, "replyToId", "createdAt" FROM "Message"
          WHERE "conversationId" = reply."conversationId" AND position < reply.position AND role <> 'visitor'
          ORDER BY position DESC LIMIT 1) last
        WHERE kind = 'answer' AND "replyToId" IS NOT NULL
          AND "createdAt" > reply."createdAt" - interval '30 minutes') AS before
    FROM (
      SELECT * FROM "Message" m
      WHERE ${chosen} AND role = 'assistant'
        AND NOT EXISTS (SELECT FROM "ExaminedReply" WHERE "messageId" = m.id OFFSET 0)
        AND EXISTS (SELECT FROM "Message" WHERE id = m."replyToId" OFFSET 0)
        AND NOT (SELECT playground FROM "Conversation" WHERE id = m."conversationId")
      ORDER BY "createdAt" LIMIT ${limit}) reply
    ORDER BY "createdAt", position`;
}
