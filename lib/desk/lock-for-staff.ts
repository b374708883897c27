import "server-only";
import { z } from "zod";
import type { Transaction } from "@/lib/db/database";
import { queryRows } from "@/lib/db/query-rows";

const lockedRow = z.object({
  waitingSince: z.date().nullable(),
  takenOverAt: z.date().nullable(),
  staffActiveAt: z.date().nullable(),
});
type Locked = z.output<typeof lockedRow>;

/** A turn locks the same row, so whatever it stores is either seen by this transaction or comes after it. */
export async function lockForStaff(transaction: Transaction, id: string): Promise<Locked | undefined> {
  const [conversation] = await queryRows(transaction, lockedRow)`
    SELECT "waitingSince", "takenOverAt", "staffActiveAt" FROM "Conversation" WHERE id = ${id} FOR NO KEY UPDATE`;
  return conversation;
}

/** In one order, so that two such transactions cannot wait for each other. */
export async function lockAllForStaff(transaction: Transaction, ids: string[]): Promise<void> {
  await transaction.$executeRaw`
    SELECT 1 FROM "Conversation" WHERE id = ANY (${ids}::text[]) ORDER BY id FOR NO KEY UPDATE`;
}
