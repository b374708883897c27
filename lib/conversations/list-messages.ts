import "server-only";
import { invalidField } from "@/lib/contracts/api-error";
import type { ChatMessage, MessagesQuery } from "@/lib/contracts/chat";
import type { Page } from "@/lib/contracts/list";
import { db } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";
import { badCursor, toPage } from "@/lib/db/page";
import { draftStates } from "./draft-states";
import { toChatMessage } from "./to-chat-message";

/** Oldest first. The caller has settled who may read the conversation, and `only` which of its messages. */
export async function listMessages(
  conversationId: string,
  query: MessagesQuery,
  only: Prisma.MessageWhereInput = {},
): Promise<Page<ChatMessage>> {
  const rows = await db().message.findMany({
    where: { conversationId, position: { gt: await startOf(conversationId, query) }, AND: only },
    orderBy: { position: "asc" },
    take: query.limit + 1,
  });
  const page = toPage(rows, query.limit, (row) => String(row.position), toChatMessage);
  return { ...page, items: await withDraftStates(page.items) };
}

async function withDraftStates(messages: ChatMessage[]): Promise<ChatMessage[]> {
  const states = await draftStates(messages.flatMap((message) => ("draft" in message && message.draft?.id) || []));
  return messages.map((message) =>
    "draft" in message && message.draft
      ? { ...message, draft: { ...message.draft, state: states.get(message.draft.id) ?? "voided" } }
      : message,
  );
}

async function startOf(conversationId: string, { cursor, after }: MessagesQuery): Promise<bigint> {
  if (cursor !== undefined) {
    if (!/^\d{1,18}$/.test(cursor)) throw badCursor();
    return BigInt(cursor);
  }
  if (after === undefined) return 0n;
  const last = await db().message.findFirst({ where: { id: after, conversationId }, select: { position: true } });
  if (last) return last.position;
  throw invalidField("after", {
    en: "Use the id of a message in this conversation.",
    zh: "请使用本对话中一条消息的 id。",
  });
}
