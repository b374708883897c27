import "server-only";
import { z } from "zod";
import type { Door } from "@/lib/contracts/doors";
import type { Locale } from "@/lib/contracts/locale";
import { connection } from "@/lib/db/database";
import { isUniqueViolation } from "@/lib/db/is-unique-violation";
import { newId } from "@/lib/db/new-id";
import { queryRows } from "@/lib/db/query-rows";
import { LEASE_END } from "./lease";
import { historyBefore, leasedConversation, type TurnContext } from "./turn-context";

/** A visitor's message, not yet stored. */
export type Incoming = { visitorId: string; text: string; clientKey: string | null };

export type NewConversation = { locale: Locale; timeZone?: string; pageUrl?: string; playground: boolean; door?: Door };

const OPENING_CHARACTERS = 200;

const leasedWithMessage = leasedConversation.extend({ position: z.coerce.bigint() });

/** Stores the message in a new conversation and takes the lease. Null when the message is a repeat. */
export async function beginFirstTurn(incoming: Incoming, start: NewConversation): Promise<TurnContext | null> {
  const { visitorId, text, clientKey } = incoming;
  const { locale, timeZone = null, pageUrl = null, playground, door = null } = start;
  const [conversationId, messageId] = [newId(), newId()];
  const [leased] = await queryRows(connection(), leasedConversation)`
    WITH said AS (
      INSERT INTO "Message" (id, "conversationId", role, text, "clientKey")
      VALUES (${messageId}, ${conversationId}, 'visitor', ${text}, ${clientKey}))
    INSERT INTO "Conversation"
      (id, "visitorId", "answeringId", turn, "leaseUntil", opening, locale, "timeZone", "pageUrl", playground, door)
    VALUES (${conversationId}, ${visitorId}, ${messageId}, 1, ${LEASE_END}, left(${text}, ${OPENING_CHARACTERS}),
      ${locale}, ${timeZone}, ${pageUrl}, ${playground}, ${door})
    RETURNING turn, locale, "timeZone", "pageUrl", playground, "tokensUsed", dialogue`.catch(noRowsIfRepeated);
  return leased ? { ...leased, conversationId, messageId, text, history: [] } : null;
}

/** The same in a conversation that is free. Null, with nothing stored, in every other case. */
export async function beginNextTurn(incoming: Incoming, conversationId: string): Promise<TurnContext | null> {
  const { visitorId, text, clientKey } = incoming;
  const messageId = newId();
  const [begun] = await queryRows(connection(), leasedWithMessage)`
    WITH leased AS (
      UPDATE "Conversation"
      SET turn = turn + 1, "answeringId" = ${messageId}, "leaseUntil" = ${LEASE_END}, queue = '{}', "lastMessageAt" = now()
      WHERE id = ${conversationId} AND "visitorId" = ${visitorId} AND "takenOverAt" IS NULL
        AND ("leaseUntil" IS NULL OR "leaseUntil" < now())
      RETURNING turn, locale, "timeZone", "pageUrl", playground, "tokensUsed", dialogue),
    said AS (
      INSERT INTO "Message" (id, "conversationId", role, text, "clientKey")
      SELECT ${messageId}, ${conversationId}, 'visitor', ${text}, ${clientKey} FROM leased RETURNING position)
    SELECT * FROM leased, said`.catch(noRowsIfRepeated);
  if (!begun) return null;
  const { position, ...leased } = begun;
  return { ...leased, conversationId, messageId, text, history: await historyBefore(conversationId, position) };
}

function noRowsIfRepeated(error: unknown): never[] {
  if (isUniqueViolation(error)) return [];
  throw error;
}
