import "server-only";
import { z } from "zod";
import type { Transaction } from "./database";
import { queryRow } from "./query-rows";

/** When the transaction began, on the database's clock: the time that a turn's reply is stamped with. */
export async function transactionTime(transaction: Transaction): Promise<Date> {
  const { at } = await queryRow(transaction, z.object({ at: z.date() }))`SELECT now()::timestamptz(3) AS at`;
  return at;
}
