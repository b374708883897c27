import "server-only";
import type { StartedImport } from "@/lib/contracts/imports";
import { db, type Transaction } from "@/lib/db/database";
import { findEarlier, type RequestMark } from "@/lib/http/idempotency";
import { enqueueImport } from "./queue";

/** Stores an import and queues it. A repeated request gets the import that it started before. */
export async function startOnce(
  mark: RequestMark | undefined,
  store: (transaction: Transaction) => Promise<StartedImport>,
): Promise<StartedImport> {
  const { id } = await db().$transaction(async (transaction) => {
    const earlier = await findEarlier(transaction, mark, (where) => transaction.import.findUnique({ where }));
    return earlier ?? store(transaction);
  });
  await enqueueImport(id);
  return { id };
}
