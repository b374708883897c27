import "server-only";
import type { Transaction } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";

type Queued = {
  transport: string;
  recipient: string;
  conversationId?: string;
  messageId?: string;
  data?: Prisma.InputJsonObject;
  reference?: string;
  dueInSeconds?: number;
};

/** Call it in the transaction that stores the reply. A message is queued once for each transport. */
export async function queueOutgoing(transaction: Transaction, { dueInSeconds = 0, ...row }: Queued): Promise<void> {
  await transaction.outgoingMessage.createMany({
    data: { ...row, nextAttemptAt: new Date(Date.now() + dueInSeconds * 1000) },
    skipDuplicates: true,
  });
}
