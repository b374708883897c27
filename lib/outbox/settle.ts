import "server-only";
import type { Text } from "@/lib/contracts/locale";
import type { Transaction } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import type { Result, Settled } from "./transport";

/** The wait after each failed attempt. They add up to a day. */
const BACK_OFF_SECONDS = [2, 5, 10, 20, 60, 120, 300, 900, 1_800, 3_600, 7_200, 14_400, 28_800, 28_800];

export const WAITING = { status: { in: ["pending", "retrying"] } } satisfies Prisma.OutgoingMessageWhereInput;

/** `attempts` is the number made before this one. A report of failure that overtook the result stands. */
export async function settle(transaction: Transaction, { ids, ...result }: Settled, attempts: number): Promise<void> {
  await transaction.outgoingMessage.updateMany({
    where: { id: { in: ids }, status: result.status === "sent" ? { not: "failed" } : WAITING.status },
    data: changeFor(result, attempts),
  });
}

/** Whether this result ends the attempts with nothing delivered. */
export function isGivenUp({ status }: Result, attempts: number): boolean {
  return status === "failed" || (status === "retrying" && attempts >= BACK_OFF_SECONDS.length);
}

function changeFor(result: Result, attempts: number): Prisma.OutgoingMessageUpdateManyMutationInput {
  if (result.status === "pending") return { nextAttemptAt: result.until };
  const ended = { status: result.status, attempts: { increment: 1 }, nextAttemptAt: null };
  if (result.status === "sent") {
    return { ...ended, cause: result.cause ?? Prisma.DbNull, sentAt: new Date(), reference: result.reference };
  }
  if (result.status !== "retrying") return { ...ended, cause: result.cause ?? Prisma.DbNull };
  const { cause, retryAfterSeconds = 0 } = result;
  const backOff = BACK_OFF_SECONDS[attempts];
  if (!backOff) return { ...ended, cause, status: "failed" };
  return { ...ended, cause, nextAttemptAt: new Date(Date.now() + Math.max(backOff, retryAfterSeconds) * 1000) };
}

/** For a bounce, or a service's later word that it did not deliver. Returns how many rows that was. */
export async function markFailed(
  transaction: Transaction,
  where: { transport: string; reference: string },
  cause: Text,
): Promise<number> {
  const data = { status: "failed", cause, nextAttemptAt: null } as const;
  return (await transaction.outgoingMessage.updateMany({ where, data })).count;
}

/** Withdraws what has not left yet. */
export async function cancelOutgoing(
  transaction: Transaction,
  where: Prisma.OutgoingMessageWhereInput,
  cause?: Text,
): Promise<void> {
  await transaction.outgoingMessage.updateMany({
    where: { AND: [where, WAITING] },
    data: { status: "cancelled", cause: cause ?? Prisma.DbNull, nextAttemptAt: null },
  });
}
