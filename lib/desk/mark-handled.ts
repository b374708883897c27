import "server-only";
import { found } from "@/lib/contracts/api-error";
import { db } from "@/lib/db/database";
import { lockForStaff } from "./lock-for-staff";
import { settleHandoffs } from "./settle-handoffs";

export async function markHandled(conversationId: string): Promise<void> {
  await db().$transaction(async (transaction) => {
    found(await lockForStaff(transaction, conversationId));
    await settleHandoffs(transaction, conversationId);
  });
}
