import "server-only";
import type { Visitor } from "@/lib/auth/find-visitor";
import type { DraftCard } from "@/lib/contracts/chat";
import { db } from "@/lib/db/database";
import { getSettings } from "@/lib/settings/get-settings";
import { lockUnsentDraft } from "./lock-draft";
import { freshTerm } from "./propose-draft";
import { updateCards } from "./update-cards";

/** The draft keeps its id and its code. One that was voided stays void. */
export function renewDraft(visitor: Visitor, id: string): Promise<{ draft: DraftCard }> {
  return db().$transaction(async (transaction) => {
    const draft = await lockUnsentDraft(transaction, visitor, id, await getSettings(transaction));
    const renewed = await transaction.draft.update({ where: { id }, data: freshTerm(draft, new Date()) });
    return { draft: { ...(await updateCards(transaction, renewed)), state: "pending" } };
  });
}
