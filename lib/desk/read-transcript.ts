import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { MessagesQuery } from "@/lib/contracts/chat";
import type { DeskMessage } from "@/lib/contracts/inbox";
import type { Page } from "@/lib/contracts/list";
import { listMessages } from "@/lib/conversations/list-messages";
import { db } from "@/lib/db/database";
import { outgoingStates } from "@/lib/outbox/outgoing-states";

/** The messages as the visitor gets them, and how far each reply has got. */
export async function readTranscript(id: string, query: MessagesQuery): Promise<Page<DeskMessage>> {
  found(await db().conversation.findUnique({ where: { id }, select: { id: true } }));
  const page = await listMessages(id, query);
  const replyIds = page.items.filter(({ role }) => role !== "visitor").map((reply) => reply.id);
  const outgoing = await outgoingStates(replyIds);
  const seen = await db().message.findMany({
    where: { id: { in: replyIds }, seenAt: { not: null } },
    select: { id: true, seenAt: true },
  });
  const seenAt = new Map(seen.map((reply) => [reply.id, reply.seenAt?.toISOString()]));
  return {
    ...page,
    items: page.items.map((message) =>
      message.role === "visitor"
        ? message
        : { ...message, seenAt: seenAt.get(message.id), outgoing: outgoing.get(message.id) },
    ),
  };
}
