import "server-only";
import type { Visitor } from "@/lib/auth/find-visitor";
import { appendReply } from "@/lib/conversations/append-reply";
import type { LockedConversation } from "@/lib/conversations/lock-conversation";
import { recordHandoff } from "@/lib/conversations/pass-to-staff";
import type { Transaction } from "@/lib/db/database";
import { paragraphs, say } from "@/lib/i18n/say";
import { getSettings } from "@/lib/settings/get-settings";

/** The words and the row go together, as for any handoff. Of several files in a row, only the first gets all the words. */
export async function handOffFile(
  transaction: Transaction,
  visitor: Visitor,
  conversation: LockedConversation,
  { text, isStaffThere }: { text: string; isStaffThere: boolean },
): Promise<void> {
  const { id: conversationId, locale } = conversation;
  const { contact } = visitor;
  const settings = await getSettings(transaction);
  const opening = say(settings, locale, "handoffFile");
  const last = await transaction.message.findFirst({
    where: { conversationId, role: { not: "visitor" } },
    orderBy: { position: "desc" },
  });
  const whatNext = paragraphs(
    say(settings, locale, isStaffThere ? "someoneThere" : "nobodyThere"),
    contact ? say(settings, locale, "contactKnown", { contact }) : say(settings, locale, "askForMessage"),
  );
  await recordHandoff(transaction, visitor, conversation, { reason: "file", text, newContact: false });
  await appendReply(transaction, conversationId, {
    kind: "handoff",
    text: paragraphs(opening, !last?.text.startsWith(opening) && whatNext),
    citations: [],
    offers: ["message"],
  });
}
