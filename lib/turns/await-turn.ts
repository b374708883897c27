import "server-only";
import { setTimeout as sleep } from "node:timers/promises";
import { found } from "@/lib/contracts/api-error";
import type { ChatResponse } from "@/lib/contracts/chat";
import { connection, db } from "@/lib/db/database";
import type { Admitted } from "./admit-message";
import { LEASE_END_SQL } from "./lease";
import { toReply } from "@/lib/conversations/to-chat-message";
import { CONTEXT_COLUMNS_SQL, historySql, type TurnContext } from "./turn-context";

type Standing = { turn: number; answered: boolean; dropped: boolean; mayStart: boolean };

const POLL_MS = 100;

// After a lease has lapsed, each place in the queue waits a little longer: the order holds, and a dead waiter is passed.
const STANDING_SQL = `
  SELECT c.turn, EXISTS (SELECT 1 FROM "Message" WHERE "replyToId" = m.id) AS answered,
    m.dropped OR c."takenOverAt" IS NOT NULL AS dropped,
    c."leaseUntil" IS NULL OR coalesce(c."answeringId" IS NULL AND c.queue[1] = m.id, false)
      OR c."leaseUntil" + coalesce(array_position(c.queue, m.id), 0) * interval '300 ms' < now() AS "mayStart"
  FROM "Message" m JOIN "Conversation" c ON c.id = m."conversationId" WHERE m.id = $1`;

// Every change that could matter since the standing was read raises the turn number.
const CLAIM_SQL = `
  WITH leased AS (
    UPDATE "Conversation" SET turn = turn + 1, "answeringId" = $2, "leaseUntil" = ${LEASE_END_SQL},
      queue = queue[coalesce(array_position(queue, $2), 0) + 1:]
    WHERE id = $1 AND turn = $3 RETURNING *)
  SELECT ${CONTEXT_COLUMNS_SQL}, coalesce(asked."wholeText", asked.text) AS text,
    ${historySql(`(role <> 'visitor' OR position < asked.position)`)} AS history
  FROM leased, "Message" asked WHERE asked.id = $2`;

/**
 * Waits until a stored message has its reply, needs none, or may take the lease.
 * It polls the database, since the turn ahead may be running in another instance.
 */
export async function awaitTurn({ conversationId, messageId }: Admitted): Promise<TurnContext | ChatResponse> {
  for (;;) {
    const standing = found((await connection().query<Standing>(STANDING_SQL, [messageId])).rows[0]);
    if (standing.answered) {
      const reply = await db().message.findUnique({ where: { replyToId: messageId } });
      return { conversationId, reply: toReply(found(reply)) };
    }
    if (standing.dropped) return { conversationId, reply: null };
    if (standing.mayStart) {
      const { rows } = await connection().query<TurnContext>(CLAIM_SQL, [conversationId, messageId, standing.turn]);
      if (rows[0]) return rows[0];
    }
    await sleep(POLL_MS);
  }
}
