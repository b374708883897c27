import "server-only";
import type { Transaction } from "@/lib/db/database";
import { queueOutgoing } from "./queue-outgoing";

export const DOOR_TRANSPORT = "door";

/** Sends a reply back through the connection that its conversation came by. False for a chat on the website. */
export async function queueForDoor(
  transaction: Transaction,
  conversationId: string,
  messageId: string,
): Promise<boolean> {
  const correspondent = await transaction.correspondent.findFirst({
    where: { visitor: { conversations: { some: { id: conversationId } } } },
    select: { contact: true },
  });
  if (!correspondent) return false;
  const recipient = correspondent.contact;
  await queueOutgoing(transaction, { transport: DOOR_TRANSPORT, recipient, conversationId, messageId });
  return true;
}
