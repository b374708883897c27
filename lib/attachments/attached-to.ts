import type { Attached } from "@/lib/contracts/attachments";
import type { Message } from "@/lib/db/generated/client";

/** A message lists its files in its own row, so reading a conversation takes no query for them. */
export function attachedTo({ detail }: Pick<Message, "detail">): Attached {
  const { attachments, wordless } = (detail ?? {}) as Attached;
  return attachments ? { attachments, wordless } : {};
}
