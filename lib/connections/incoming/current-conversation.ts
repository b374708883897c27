import "server-only";
import type { Transaction } from "@/lib/db/database";

/** A messaging app has one endless thread. A day's silence ends a conversation, and with it its budget of tokens. */
const SILENCE_MS = 24 * 3_600_000;

/** Their latest conversation, while it is recent or staff have it in hand. */
export async function currentConversation(client: Transaction, visitorId: string): Promise<string | undefined> {
  const latest = await client.conversation.findFirst({ where: { visitorId }, orderBy: { createdAt: "desc" } });
  if (!latest) return undefined;
  const isRecent = Date.now() - latest.lastMessageAt.getTime() < SILENCE_MS;
  return isRecent || latest.takenOverAt || latest.waitingSince ? latest.id : undefined;
}
