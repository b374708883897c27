import "server-only";
import type { Transaction } from "@/lib/db/database";
import { queueOutgoing } from "@/lib/outbox/queue-outgoing";
import { mailReach } from "../mail-reach";
import { EMAIL } from "../sent-mail";

/** How long the visitor has to see a reply in the chat. */
const UNSEEN_SECONDS = 120;

/** Call it in the transaction that stores a reply of staff's. */
export async function queueForMail(transaction: Transaction, conversationId: string, messageId: string): Promise<void> {
  const { address, blockedBy } = await mailReach(conversationId, transaction);
  if (!address || blockedBy) return;
  const mail = { transport: EMAIL, recipient: address, conversationId, messageId };
  await queueOutgoing(transaction, { ...mail, dueInSeconds: UNSEEN_SECONDS });
}
