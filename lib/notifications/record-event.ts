import "server-only";
import type { EventData, EventType } from "@/lib/contracts/events";
import type { Rank } from "@/lib/contracts/ranks";
import type { Transaction } from "@/lib/db/database";

/** Call it in the transaction that stores the row. With a `onceKey`, a second such event is dropped. */
export async function recordEvent<Type extends EventType>(
  transaction: Transaction,
  type: Type,
  data: EventData[Type],
  { onceKey, rank }: { onceKey?: string; rank?: Rank } = {},
): Promise<void> {
  const contact = "contact" in data ? data.contact : null;
  await transaction.event.createMany({
    data: { type, data, contact, conversationId: data.conversationId, onceKey, rank },
    skipDuplicates: true,
  });
}
