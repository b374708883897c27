import "server-only";
import { ApiError, found, foundAny } from "@/lib/contracts/api-error";
import { db } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";

export const FAILING: Prisma.DeliveryWhereInput = { status: { in: ["retrying", "failed"] } };

/** Makes failing deliveries due now. One that had been given up gets one more attempt. */
export async function retryDeliveries(where: Prisma.DeliveryWhereInput = {}): Promise<void> {
  await db().delivery.updateMany({
    where: { AND: [FAILING, where] },
    data: { status: "retrying", nextAttemptAt: new Date() },
  });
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
