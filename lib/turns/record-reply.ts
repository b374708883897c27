import "server-only";
import { z } from "zod";
import type { StoredDialogue } from "@/lib/bookings/stored-dialogue";
import type { Reply, ReplyContent } from "@/lib/contracts/chat";
import type { Locale } from "@/lib/contracts/locale";
import type { Trace } from "@/lib/contracts/trace";
import { connection, db, type Transaction } from "@/lib/db/database";
import { newId } from "@/lib/db/new-id";
import { type Client, queryRows } from "@/lib/db/query-rows";
import { storableJson } from "@/lib/db/storable";
import { queueForDoor } from "@/lib/outbox/queue-for-door";
import { type Lease, LEASE_END } from "./lease";
import type { ThroughDoor } from "./through-door";

/** A reply, and what must be stored with it for its words to be true. */
export type Outcome = {
  reply: ReplyContent;
  /** Takes the place of the conversation's dialogue. Null ends it. */
  dialogue?: StoredDialogue | null;
  write?: (transaction: Transaction) => Promise<void>;
};

export type TurnRecord = Outcome & { trace: Trace; locale: Locale; timeZone: string | null; door?: ThroughDoor };

const storedReply = z.object({ createdAt: z.date() });

/** Stores the reply with its trace and gives up the lease. Null, with nothing stored, if the turn is no longer current. */
export function recordReply(lease: Lease, record: TurnRecord): Promise<Reply | null> {
  const { write, door } = record;
  if (!write && !door) return storeReply(connection(), lease, record);
  return db().$transaction(async (transaction) => {
    const reply = await storeReply(transaction, lease, record);
    if (reply) await write?.(transaction);
    if (reply && door) await queueForDoor(transaction, lease.conversationId, reply.id);
    return reply;
  });
}

/** In SQL, since the lease and the order of messages go by the database's clock, which all instances share. */
async function storeReply(client: Client, lease: Lease, record: TurnRecord): Promise<Reply | null> {
  const { reply, dialogue, trace, locale, timeZone } = record;
  const { kind, text, ...detail } = reply;
  const id = newId();
  const [stored] = await queryRows(client, storedReply)`
    WITH released AS (
      UPDATE "Conversation" SET turn = turn + 1, "answeringId" = NULL, "lastMessageAt" = now(),
        "leaseUntil" = CASE WHEN queue <> '{}' THEN ${LEASE_END} END, locale = ${locale}, "timeZone" = ${timeZone},
        dialogue = CASE WHEN ${dialogue === undefined} THEN dialogue ELSE ${dialogue ? storableJson(dialogue) : null}::text::jsonb END
      WHERE id = ${lease.conversationId} AND turn = ${lease.turn} AND "takenOverAt" IS NULL
      RETURNING "visitorId", locale, "timeZone"),
    remembered AS (
      UPDATE "Visitor" v SET locale = released.locale, "timeZone" = coalesce(released."timeZone", v."timeZone")
      FROM released WHERE v.id = released."visitorId"
        AND (v.locale, v."timeZone") IS DISTINCT FROM (released.locale, coalesce(released."timeZone", v."timeZone"))),
    traced AS (
      INSERT INTO "Trace" ("messageId", steps, reader, tokens, ms)
      SELECT ${id}, ${storableJson(trace.steps)}::text::jsonb, ${trace.reader}, ${trace.tokens}, ${trace.ms} FROM released)
    INSERT INTO "Message" (id, "conversationId", role, "replyToId", kind, text, detail)
    SELECT ${id}, ${lease.conversationId}, 'assistant', ${lease.messageId}, ${kind}, ${text}, ${storableJson(detail)}::text::jsonb
    FROM released RETURNING "createdAt"`;
  return stored ? { id, ...reply, createdAt: stored.createdAt.toISOString() } : null;
}
