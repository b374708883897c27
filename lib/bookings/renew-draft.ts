import "server-only";
import type { Visitor } from "@/lib/auth/find-visitor";
import { ApiError } from "@/lib/contracts/api-error";
import type { DraftCard } from "@/lib/contracts/chat";
import { db } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";
import { getSettings } from "@/lib/settings/get-settings";
import { toDraftCard } from "./booking-replies";
import { lockDraft, withdrawnDraft } from "./lock-draft";
import { freshTerm } from "./propose-draft";

const ALREADY_SENT = { en: "This call-back request has already been sent.", zh: "这份回电请求已经发送。" };

/** The draft keeps its id and its code. One that was voided stays void. */
export function renewDraft(visitor: Visitor, id: string): Promise<{ draft: DraftCard }> {
  return db().$transaction(async (transaction) => {
    const draft = await lockDraft(transaction, visitor, id);
    if (draft.usedAt) throw new ApiError("conflict", { message: ALREADY_SENT });
    if (!(await getSettings(transaction)).bookingEnabled) throw new ApiError("booking_closed");
    if (draft.voidedAt) throw withdrawnDraft();
    const card = toDraftCard(await transaction.draft.update({ where: { id }, data: freshTerm(draft, new Date()) }));
    // So that the card is still the renewed one after a reload.
    const shownIn = await transaction.message.findMany({
      where: { conversationId: draft.conversationId, detail: { path: ["draft", "id"], equals: id } },
      select: { id: true, detail: true },
    });
    for (const message of shownIn) {
      const detail = { ...(message.detail as Prisma.JsonObject), draft: card };
      await transaction.message.updateMany({ where: { id: message.id }, data: { detail } });
    }
    return { draft: { ...card, state: "pending" } };
  });
}
