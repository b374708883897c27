import "server-only";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";

/** The right to reply to one message. It lapses as soon as the conversation's turn number moves on. */
export type Lease = { conversationId: string; turn: number; messageId: string };

/** Short, since this is how long a turn whose process was killed holds up its conversation. */
export const LEASE_END = Prisma.sql`now() + interval '8 seconds'`;

export async function isLeaseCurrent({ conversationId, turn }: Lease): Promise<boolean> {
  return (await db().conversation.count({ where: { id: conversationId, turn } })) > 0;
}
