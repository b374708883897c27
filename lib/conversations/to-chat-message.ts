import { attachedTo } from "@/lib/attachments/attached-to";
import type { ChatMessage, Reply, ReplyContent } from "@/lib/contracts/chat";
import type { Message } from "@/lib/db/generated/client";

type ReplyRow = Pick<Message, "id" | "kind" | "text" | "detail" | "createdAt">;

export type MessageRow = ReplyRow & Pick<Message, "role" | "clientKey" | "authorName" | "feedback">;

export function toChatMessage(row: MessageRow): ChatMessage {
  const said = { id: row.id, text: row.text, createdAt: row.createdAt.toISOString(), ...attachedTo(row) };
  switch (row.role) {
    case "visitor":
      return { ...said, role: "visitor", clientMessageId: row.clientKey?.slice(row.clientKey.indexOf(":") + 1) };
    case "staff":
      return { ...said, role: "staff", authorName: row.authorName ?? "" };
    case "assistant":
      return {
        ...toReply(row),
        role: "assistant",
        feedback: row.feedback === "up" || row.feedback === "down" ? row.feedback : undefined,
      };
  }
}

export function toReply(row: ReplyRow): Reply {
  return { id: row.id, ...toReplyContent(row), createdAt: row.createdAt.toISOString() };
}

export function toReplyContent({ kind, text, detail }: Pick<ReplyRow, "kind" | "text" | "detail">): ReplyContent {
  return { kind, text, citations: [], ...(detail as object | null) } as ReplyContent;
}
