import "server-only";
import { connection } from "@/lib/db/database";

/** The right to reply to one message. It lapses as soon as the conversation's turn number moves on. */
export type Lease = { conversationId: string; turn: number; messageId: string };

/** Short, since this is how long a turn whose process was killed holds up its conversation. */
export const LEASE_END_SQL = `now() + interval '8 seconds'`;

export const RENEW_EVERY_MS = 1_000;

/** False once the turn has been cancelled, replaced or taken over. */
export async function renewLease({ conversationId, turn }: Lease): Promise<boolean> {
  const { rowCount } = await connection().query(
    `UPDATE "Conversation" SET "leaseUntil" = ${LEASE_END_SQL} WHERE id = $1 AND turn = $2 RETURNING id`,
    [conversationId, turn],
  );
  return rowCount > 0;
}

export async function isLeaseCurrent({ conversationId, turn }: Lease): Promise<boolean> {
  const { rowCount } = await connection().query(`SELECT id FROM "Conversation" WHERE id = $1 AND turn = $2`, [
    conversationId,
    turn,
  ]);
  return rowCount > 0;
}
