import "server-only";
import { found } from "@/lib/contracts/api-error";
import { db } from "@/lib/db/database";
import { endChatWaits } from "./end-wait";
import { lockForStaff } from "./lock-for-staff";

export async function markHandled(conversationId: string): Promise<void> {
  await db().$transaction(async (transaction) => {
    found(await lockForStaff(transaction, conversationId));
    await endChatWaits(transaction, conversationId);
  });
}
