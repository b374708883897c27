import "server-only";
import type { Plain } from "@/lib/db/connection";
import { connection } from "@/lib/db/database";
import { newId } from "@/lib/db/new-id";
import type { Locale } from "@/lib/contracts/locale";
import { LEASE_END_SQL } from "./lease";
import { CONTEXT_COLUMNS_SQL, historySql, type TurnContext } from "./turn-context";

/** A visitor's message, not yet stored. */
export type Incoming = { visitorId: string; text: string; clientKey: string | null };

export type NewConversation = { locale: Locale; timeZone?: string; pageUrl?: string; playground: boolean };

const OPENING_CHARACTERS = 200;
const UNIQUE_VIOLATION = "23505";

const STORE_MESSAGE_SQL = `said AS (
  INSERT INTO "Message" (id, "conversationId", role, text, "clientKey")
  SELECT "answeringId", id, 'visitor', $4, $5 FROM leased)`;

const FIRST_TURN_SQL = `
  WITH leased AS (
    INSERT INTO "Conversation"
      (id, "visitorId", "answeringId", turn, "leaseUntil", opening, locale, "timeZone", "pageUrl", playground)
    VALUES ($1, $2, $3, 1, ${LEASE_END_SQL}, left($4, ${OPENING_CHARACTERS}), $6, $7, $8, $9) RETURNING *),
  ${STORE_MESSAGE_SQL}
  SELECT ${CONTEXT_COLUMNS_SQL}, NULL AS history FROM leased`;

const NEXT_TURN_SQL = `
  WITH leased AS (
    UPDATE "Conversation"
    SET turn = turn + 1, "answeringId" = $3, "leaseUntil" = ${LEASE_END_SQL}, queue = '{}', "lastMessageAt" = now()
    WHERE id = $1 AND "visitorId" = $2 AND "takenOverAt" IS NULL AND ("leaseUntil" IS NULL OR "leaseUntil" < now())
    RETURNING *),
  ${STORE_MESSAGE_SQL}
  SELECT ${CONTEXT_COLUMNS_SQL}, ${historySql()} AS history FROM leased`;

/** Stores the message in a new conversation and takes the lease. Null when the message is a repeat. */
export function beginFirstTurn(incoming: Incoming, start: NewConversation): Promise<TurnContext | null> {
  const { locale, timeZone = null, pageUrl = null, playground } = start;
  return begin(FIRST_TURN_SQL, newId(), incoming, [locale, timeZone, pageUrl, playground]);
}

/** The same in a conversation that is free. Null, with nothing stored, in every other case. */
export function beginNextTurn(incoming: Incoming, conversationId: string): Promise<TurnContext | null> {
  return begin(NEXT_TURN_SQL, conversationId, incoming, []);
}

/** One statement, as nearly every turn comes this way: an interactive transaction would cost more than the reading. */
async function begin(
  sql: string,
  conversationId: string,
  { visitorId, text, clientKey }: Incoming,
  more: Plain[],
): Promise<TurnContext | null> {
  try {
    const values = [conversationId, visitorId, newId(), text, clientKey, ...more];
    const [context] = await connection().prepared<Omit<TurnContext, "text">>(sql, values);
    return context ? { ...context, text } : null;
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === UNIQUE_VIOLATION) return null;
    throw error;
  }
}
