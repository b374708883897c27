import "server-only";
import type { DraftCard } from "@/lib/contracts/chat";
import type { Transaction } from "@/lib/db/database";
import type { Draft, Prisma } from "@/lib/db/generated/client";
import { toDraftCard } from "./booking-replies";

/** Brings the messages that show a draft up to date, so that its card is the same after a reload. */
export async function updateCards(transaction: Transaction, draft: Draft): Promise<DraftCard> {
  const card = toDraftCard(draft);
  const shownIn = await transaction.message.findMany({
    where: { conversationId: draft.conversationId, detail: { path: ["draft", "id"], equals: draft.id } },
    select: { id: true, detail: true },
  });
  for (const message of shownIn) {
    const shown = message.detail as Prisma.JsonObject & { draft: DraftCard };
    const detail = { ...shown, draft: { ...card, changed: shown.draft.changed } };
    await transaction.message.updateMany({ where: { id: message.id }, data: { detail } });
  }
  return card;
}
