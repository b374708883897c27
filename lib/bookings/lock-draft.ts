import "server-only";
import type { Visitor } from "@/lib/auth/find-visitor";
import { ApiError, found } from "@/lib/contracts/api-error";
import type { Transaction } from "@/lib/db/database";
import type { Booking, Draft } from "@/lib/db/generated/client";

export type LockedDraft = Draft & { booking: Booking | null; conversation: { playground: boolean } };

/**
 * A draft of this visitor's own, which nothing else can use or void until the transaction ends.
 * Its conversation is locked first, in the order that a turn takes them.
 */
export async function lockDraft(transaction: Transaction, visitor: Visitor | null, id: string): Promise<LockedDraft> {
  if (!visitor) throw new ApiError("unauthorized");
  await transaction.$executeRaw`
    SELECT 1 FROM "Conversation"
    WHERE id = (SELECT "conversationId" FROM "Draft" WHERE id = ${id} AND "visitorId" = ${visitor.id})
    FOR NO KEY UPDATE`;
  await transaction.$executeRaw`SELECT 1 FROM "Draft" WHERE id = ${id} AND "visitorId" = ${visitor.id} FOR NO KEY UPDATE`;
  return found(
    await transaction.draft.findFirst({
      where: { id, visitorId: visitor.id },
      include: { booking: true, conversation: { select: { playground: true } } },
    }),
  );
}

export function withdrawnDraft(): ApiError {
  return new ApiError("draft_expired", {
    message: {
      en: "This call-back request was withdrawn or replaced, and was not sent. Ask for a new one.",
      zh: "这份回电请求已作废或被替换，没有发送。请重新发起。",
    },
  });
}
