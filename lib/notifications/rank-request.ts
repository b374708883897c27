import "server-only";
import { RANK, type Rank } from "@/lib/contracts/ranks";
import type { Transaction } from "@/lib/db/database";
import { countShare } from "@/lib/http/count-share";

/** Requests an hour from one sender. Nothing past them is refused or lost: it only stands further back. */
const SHARES = { withContact: 10, anonymous: 5 };
const HOUR = 3_600;

/** Call it once the transaction holds its other locks: it locks the sender's counter. */
export async function rankRequest(transaction: Transaction, contact: string | null): Promise<Rank> {
  const kind = contact ? "withContact" : "anonymous";
  if ((await countShare(transaction, kind, 1, HOUR)) <= SHARES[kind]) return RANK[kind];
  return contact ? RANK.pastShare : RANK.burst;
}
