import "server-only";
import type { Visitor } from "@/lib/auth/find-visitor";
import { contactProblem } from "@/lib/contacts/contact-problem";
import { normaliseContact } from "@/lib/contacts/normalise-contact";
import { rememberUnsentContact } from "@/lib/contacts/remember-contact";
import { invalidField } from "@/lib/contracts/api-error";
import type { DraftEdit } from "@/lib/contracts/bookings";
import type { DraftCard } from "@/lib/contracts/chat";
import type { Locale } from "@/lib/contracts/locale";
import type { Settings } from "@/lib/contracts/settings/settings";
import { stateOf } from "@/lib/conversations/draft-states";
import { db } from "@/lib/db/database";
import { getSettings } from "@/lib/settings/get-settings";
import { type CallWindow, checkWindow, describeProblem } from "./check-window";
import { lockUnsentDraft } from "./lock-draft";
import { wishOf } from "./resolve-window";
import { storedDialogue } from "./stored-dialogue";
import { updateCards } from "./update-cards";

type Call = { visitor: Visitor; params: { id: string }; body: DraftEdit; locale: Locale };

/** An edit on the card. The draft keeps its code, and the dialogue goes on from the edited details. */
export function editDraft({ visitor, params: { id }, body, locale }: Call): Promise<{ draft: DraftCard }> {
  return db().$transaction(async (transaction) => {
    const settings = await getSettings(transaction);
    const { conversationId, timeZone, conversation } = await lockUnsentDraft(transaction, visitor, id, settings);
    const details = {
      ...(body.name !== undefined && { name: body.name || null }),
      ...(body.contact !== undefined && { contact: checkedContact(body.contact, settings, locale) }),
      ...(body.topic !== undefined && { topic: body.topic }),
    };
    const window = body.window && checkedWindow(body.window, settings, timeZone);
    const draft = await transaction.draft.update({ where: { id }, data: { ...details, ...window } });
    if (!conversation.playground) await rememberUnsentContact(transaction, visitor.id, draft.contact, draft.name);

    const where = { id: conversationId };
    const stored = await transaction.conversation.findUniqueOrThrow({ where, select: { dialogue: true } });
    const before = storedDialogue.nullable().parse(stored.dialogue);
    if (before?.draftId === id) {
      const isAnswered = before.asked === "time" ? window : before.asked === "contact" && details.contact;
      const dialogue = {
        ...before,
        ...details,
        ...(window && { window, wish: wishOf(window, timeZone) }),
        ...(isAnswered && { asked: undefined }),
      };
      await transaction.conversation.updateMany({ where, data: { dialogue } });
    }
    return { draft: { ...(await updateCards(transaction, draft)), state: stateOf(draft) } };
  });
}

function checkedContact(typed: string, settings: Settings, locale: Locale): string {
  const contact = normaliseContact(typed, settings.phoneRegion, locale);
  if (!contact) throw invalidField("contact", contactProblem(typed));
  return contact;
}

function checkedWindow(given: NonNullable<DraftEdit["window"]>, settings: Settings, timeZone: string): CallWindow {
  const [startsAt = null, endsAt = null] = [given.startsAt, given.endsAt].map((at) => (at ? new Date(at) : null));
  const problem = checkWindow({ startsAt, endsAt }, settings, new Date());
  if (problem) throw invalidField(problem.field, describeProblem(problem, timeZone));
  return { startsAt, endsAt };
}
