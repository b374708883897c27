import "server-only";
import type { Reply } from "@/lib/contracts/chat";
import { toReply } from "@/lib/conversations/to-chat-message";
import { db } from "@/lib/db/database";
import type { Queued } from "./queue";

/** By id. One that has just been erased is missing. */
export async function repliesOf(rows: Pick<Queued, "messageId">[]): Promise<Map<string, Reply>> {
  const messages = await db().message.findMany({
    where: { id: { in: rows.map(({ messageId }) => messageId) } },
    select: { id: true, kind: true, text: true, detail: true, createdAt: true },
  });
  return new Map(messages.map((message) => [message.id, toReply(message)]));
}
