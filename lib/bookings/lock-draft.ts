import "server-only";
import type { Visitor } from "@/lib/auth/find-visitor";
import { ApiError, found } from "@/lib/contracts/api-error";
import type { Settings } from "@/lib/contracts/settings/settings";
import type { Transaction } from "@/lib/db/database";
import type { Booking, Draft } from "@/lib/db/generated/client";

export type LockedDraft = Draft & { booking: Booking | null; conversation: { playground: boolean } };

const ALREADY_SENT = { en: "This call-back request has already been sent.", zh: "这份回电请求已经发送。" };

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

/** The same, for a draft that the visitor may still change. */
export async function lockUnsentDraft(
  transaction: Transaction,
  visitor: Visitor,
  id: string,
  { bookingEnabled }: Settings,
): Promise<LockedDraft> {
  const draft = await lockDraft(transaction, visitor, id);
  if (draft.usedAt) throw new ApiError("conflict", { message: ALREADY_SENT });
  if (!bookingEnabled) throw new ApiError("booking_closed");
  if (draft.voidedAt) throw withdrawnDraft();
  return draft;
}

export function withdrawnDraft(): ApiError {
  return new ApiError("draft_expired", {
    message: {
      en: "This call-back request was withdrawn or replaced, and was not sent. Ask for a new one.",
      zh: "这份回电请求已作废或被替换，没有发送。请重新发起。",
    },
  });
}
