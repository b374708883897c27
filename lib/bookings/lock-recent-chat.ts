import "server-only";
import { lockConversation } from "@/lib/conversations/lock-conversation";
import type { Transaction } from "@/lib/db/database";

const RECENT_MS = 24 * 3_600_000;

/** The id of the chat that led to a booking on the form. It is locked before the visitor's row, as in a turn. */
export async function lockRecentChat(transaction: Transaction, visitorId: string, now: Date): Promise<string | null> {
  const recent = await transaction.conversation.findFirst({
    where: { visitorId, playground: false, lastMessageAt: { gt: new Date(+now - RECENT_MS) } },
    orderBy: { lastMessageAt: "desc" },
    select: { id: true },
  });
  return recent && (await lockConversation(transaction, visitorId, recent.id)).id;
}
