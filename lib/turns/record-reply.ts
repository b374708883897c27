import "server-only";
import type { Reply, ReplyContent } from "@/lib/contracts/chat";
import type { Trace } from "@/lib/contracts/trace";
import { connection, db, type Transaction } from "@/lib/db/database";
import { newId } from "@/lib/db/new-id";
import { storableJson } from "@/lib/db/storable";
import type { Locale } from "@/lib/contracts/locale";
import { type Lease, LEASE_END_SQL } from "./lease";

/** A reply, and what must be stored with it for its words to be true. */
export type Outcome = { reply: ReplyContent; write?: (transaction: Transaction) => Promise<void> };

export type TurnRecord = Outcome & { trace: Trace; locale: Locale; timeZone: string | null };

type Stored = { createdAt: Date };

const RECORD_SQL = `
  WITH current AS (
    UPDATE "Conversation" SET turn = turn + 1, "answeringId" = NULL, "lastMessageAt" = now(),
      "leaseUntil" = CASE WHEN queue <> '{}' THEN ${LEASE_END_SQL} END, locale = $12, "timeZone" = $13
    WHERE id = $1 AND turn = $2 AND "takenOverAt" IS NULL RETURNING id, "visitorId"),
  remembered AS (
    UPDATE "Visitor" SET locale = $12, "timeZone" = coalesce($13, "timeZone")
    WHERE id = (SELECT "visitorId" FROM current) AND (locale IS DISTINCT FROM $12 OR "timeZone" IS DISTINCT FROM coalesce($13, "timeZone"))),
  traced AS (
    INSERT INTO "Trace" ("messageId", steps, reader, tokens, ms) SELECT $4, $8::text::jsonb, $9, $10, $11 FROM current)
  INSERT INTO "Message" (id, "conversationId", role, "replyToId", kind, text, detail)
  SELECT $4, id, 'assistant', $3, $5, $6, $7::text::jsonb FROM current RETURNING "createdAt"`;

/** Stores the reply with its trace and gives up the lease. Null, with nothing stored, if the turn is no longer current. */
export async function recordReply(lease: Lease, record: TurnRecord): Promise<Reply | null> {
  const { reply, write, trace, locale, timeZone } = record;
  const { kind, text, ...detail } = reply;
  const id = newId();
  const values = [
    ...[lease.conversationId, lease.turn, lease.messageId],
    ...[id, kind, text, storableJson(detail)],
    ...[storableJson(trace.steps), trace.reader, trace.tokens, trace.ms],
    ...[locale, timeZone],
  ];
  const [stored] = write
    ? await db().$transaction(async (transaction) => {
        const rows = await transaction.$queryRawUnsafe<Stored[]>(RECORD_SQL, ...values);
        if (rows.length > 0) await write(transaction);
        return rows;
      })
    : await connection().prepared<Stored>(RECORD_SQL, values);
  return stored ? { id, ...reply, createdAt: stored.createdAt.toISOString() } : null;
}
