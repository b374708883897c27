import "server-only";
import type { Transaction } from "./database";

/** When the transaction began, on the database's clock: the time that a turn's reply is stamped with. */
export async function transactionTime(transaction: Transaction): Promise<Date> {
  const [{ at }] = await transaction.$queryRaw<[{ at: Date }]>`SELECT now()::timestamptz(3) AS at`;
  return at;
}
