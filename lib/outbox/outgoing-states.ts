import "server-only";
import { bilingual, type OutgoingState } from "@/lib/contracts/outbox";
import { db } from "@/lib/db/database";

/** By message id. A message that was never queued has no entry. */
export async function outgoingStates(messageIds: string[]): Promise<Map<string, OutgoingState>> {
  const rows = await db().outgoingMessage.findMany({
    where: { messageId: { in: messageIds } },
    orderBy: { position: "asc" },
  });
  return new Map(
    rows.map(({ messageId, transport, recipient, status, cause, attempts, nextAttemptAt, sentAt }) => [
      messageId ?? "",
      {
        transport,
        recipient,
        status,
        cause: bilingual.safeParse(cause).data ?? null,
        attempts,
        nextAttemptAt: nextAttemptAt?.toISOString() ?? null,
        sentAt: sentAt?.toISOString() ?? null,
      },
    ]),
  );
}
