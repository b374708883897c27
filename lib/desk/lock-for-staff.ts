import "server-only";
import type { Transaction } from "@/lib/db/database";

type Locked = { waitingSince: Date | null; takenOverAt: Date | null; staffActiveAt: Date | null };

/** A turn locks the same row, so whatever it stores is either seen by this transaction or comes after it. */
export async function lockForStaff(transaction: Transaction, id: string): Promise<Locked | undefined> {
  const [conversation] = await transaction.$queryRaw<Locked[]>`
    SELECT "waitingSince", "takenOverAt", "staffActiveAt" FROM "Conversation" WHERE id = ${id} FOR NO KEY UPDATE`;
  return conversation;
}
