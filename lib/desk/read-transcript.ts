import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { ChatMessage, MessagesQuery } from "@/lib/contracts/chat";
import type { Page } from "@/lib/contracts/list";
import { listMessages } from "@/lib/conversations/list-messages";
import { db } from "@/lib/db/database";

export async function readTranscript(id: string, query: MessagesQuery): Promise<Page<ChatMessage>> {
  found(await db().conversation.findUnique({ where: { id }, select: { id: true } }));
  return listMessages(id, query);
}
