import "server-only";
import { ApiError, found } from "@/lib/contracts/api-error";
import { db, type Transaction } from "@/lib/db/database";

const UNSENT = { usedAt: null, voidedAt: null };

export async function voidDraft(id: string): Promise<void> {
  await db().draft.updateMany({ where: { id, ...UNSENT }, data: { voidedAt: new Date() } });
  if (!found(await db().draft.findUnique({ where: { id } })).usedAt) return;
  throw new ApiError("conflict", {
    message: {
      en: "The visitor has already sent it: it is a booking now.",
      zh: "访客已经发送，它现在是一条回电预约。",
    },
  });
}

/** Expired ones too, so that they cannot be renewed. */
export async function voidDraftsOf(transaction: Transaction, conversationId: string): Promise<void> {
  await transaction.draft.updateMany({ where: { conversationId, ...UNSENT }, data: { voidedAt: new Date() } });
}
