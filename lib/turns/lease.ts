import "server-only";
import { connection } from "@/lib/db/database";

/** The right to reply to one message. It lapses as soon as the conversation's turn number moves on. */
export type Lease = { conversationId: string; turn: number; messageId: string };

/** Short, since this is how long a turn whose process was killed holds up its conversation. */
export const LEASE_END_SQL = `now() + interval '8 seconds'`;

export async function isLeaseCurrent({ conversationId, turn }: Lease): Promise<boolean> {
  const rows = await connection().prepared(`SELECT id FROM "Conversation" WHERE id = $1 AND turn = $2`, [
    conversationId,
    turn,
  ]);
  return rows.length > 0;
}
