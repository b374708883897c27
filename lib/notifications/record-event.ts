import "server-only";
import type { EventData, EventType } from "@/lib/contracts/events";
import type { Transaction } from "@/lib/db/database";

/** Call it in the transaction that stores the row. With a `onceKey`, a second such event is dropped. */
export async function recordEvent<Type extends EventType>(
  transaction: Transaction,
  type: Type,
  data: EventData[Type],
  onceKey?: string,
): Promise<void> {
  const contact = "contact" in data ? data.contact : null;
  await transaction.event.createMany({
    data: { type, data, contact, conversationId: data.conversationId, onceKey },
    skipDuplicates: true,
  });
}
