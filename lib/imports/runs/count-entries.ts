import "server-only";
import type { Transaction } from "@/lib/db/database";
import type { ImportOutcome } from "@/lib/db/generated/client";

export type Counts = Partial<Record<ImportOutcome, number>>;

export async function countEntries(client: Transaction, importId: string): Promise<Counts> {
  const groups = await client.importEntry.groupBy({ by: ["outcome"], where: { importId }, _count: true });
  return Object.fromEntries(groups.map(({ outcome, _count }) => [outcome, _count]));
}
