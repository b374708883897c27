import type { Transaction } from "@/lib/db/database";

/** The lock that every write to Article takes. Taken before reading, no edit can land between a check and a write. */
export async function lockArticles(transaction: Transaction): Promise<void> {
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock(72707370)`;
}
