import "server-only";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { found } from "@/lib/contracts/api-error";
import type { ChatResponse } from "@/lib/contracts/chat";
import { toReply } from "@/lib/conversations/to-chat-message";
import { db } from "@/lib/db/database";
import { queryRows } from "@/lib/db/query-rows";
import type { Admitted } from "./admit-message";
import { LEASE_END } from "./lease";
import { historyBefore, leasedConversation, type TurnContext } from "./turn-context";

const queuePlace = z.object({ turn: z.number(), answered: z.boolean(), dropped: z.boolean(), mayStart: z.boolean() });

const POLL_MS = 100;

/**
 * Waits until a stored message has its reply, needs none, or may take the lease.
 * It polls the database, since the turn ahead may be running in another instance.
 */
export async function awaitTurn({ conversationId, messageId }: Admitted): Promise<TurnContext | ChatResponse> {
  for (;;) {
    const place = await placeInQueue(messageId);
    if (place.answered) {
      const reply = await db().message.findUnique({ where: { replyToId: messageId } });
      return { conversationId, reply: toReply(found(reply)) };
    }
    if (place.dropped) return { conversationId, reply: null };
    const context = place.mayStart && (await claimTurn({ conversationId, messageId }, place.turn));
    if (context) return context;
    await sleep(POLL_MS);
  }
}

/** After a lease has lapsed, each place in the queue waits a little longer: the order holds, and a dead waiter is passed. */
async function placeInQueue(messageId: string): Promise<z.output<typeof queuePlace>> {
  const [place] = await queryRows(db(), queuePlace)`
    SELECT c.turn, EXISTS (SELECT 1 FROM "Message" WHERE "replyToId" = m.id) AS answered,
      m.dropped OR c."takenOverAt" IS NOT NULL AS dropped,
      c."leaseUntil" IS NULL OR coalesce(c."answeringId" IS NULL AND c.queue[1] = m.id, false)
        OR c."leaseUntil" + coalesce(array_position(c.queue, m.id), 0) * interval '300 ms' < now() AS "mayStart"
    FROM "Message" m JOIN "Conversation" c ON c.id = m."conversationId" WHERE m.id = ${messageId}`;
  return found(place);
}

/** Null if anything that matters has changed since its place was read: every such change raises the turn number. */
async function claimTurn({ conversationId, messageId }: Admitted, turn: number): Promise<TurnContext | null> {
  const [leased] = await queryRows(db(), leasedConversation)`
    UPDATE "Conversation" SET turn = turn + 1, "answeringId" = ${messageId}, "leaseUntil" = ${LEASE_END},
      queue = queue[coalesce(array_position(queue, ${messageId}), 0) + 1:]
    WHERE id = ${conversationId} AND turn = ${turn}
    RETURNING turn, locale, "timeZone", "pageUrl", playground, "tokensUsed", dialogue`;
  if (!leased) return null;
  const asked = found(await db().message.findUnique({ where: { id: messageId } }));
  const history = await historyBefore(conversationId, asked.position);
  return { ...leased, conversationId, messageId, text: asked.wholeText ?? asked.text, history };
}
