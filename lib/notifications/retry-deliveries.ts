import "server-only";
import { ApiError, found, foundAny } from "@/lib/contracts/api-error";
import { db } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";

export const FAILING: Prisma.DeliveryWhereInput = { status: { in: ["retrying", "failed"] } };

/** Before all that is due, since the first attempt that a service refuses may pause its channel again. */
const FIRST_IN_LINE = new Date(0);

/**
 * Makes failing deliveries due now, and ends the wait that their services asked for. A rate limit still holds, as
 * it is counted afresh for each attempt. One that had been given up gets one more attempt.
 */
export async function retryDeliveries(chosen: Prisma.DeliveryWhereInput = {}): Promise<void> {
  const where = { AND: [FAILING, chosen] };
  await db().delivery.updateMany({ where, data: { status: "retrying", nextAttemptAt: FIRST_IN_LINE } });
  await db().channel.updateMany({ where: { deliveries: { some: where } }, data: { pausedUntil: null } });
}

export async function retryDelivery(id: string): Promise<void> {
  const { status } = found(await db().delivery.findUnique({ where: { id } }));
  if (status === "delivered") {
    throw new ApiError("conflict", { message: { en: "This has been delivered.", zh: "这条通知已经送达。" } });
  }
  await retryDeliveries({ id });
}

export async function dismissDelivery(id: string): Promise<void> {
  foundAny(await db().delivery.deleteMany({ where: { id, ...FAILING } }));
}
