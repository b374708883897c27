import "server-only";
import type { Visitor } from "@/lib/auth/find-visitor";
import { contactProblem } from "@/lib/contacts/contact-problem";
import { normaliseContact } from "@/lib/contacts/normalise-contact";
import { ApiError, invalidField } from "@/lib/contracts/api-error";
import type { LeadInput, LeadReceipt } from "@/lib/contracts/leads";
import type { Locale } from "@/lib/contracts/locale";
import { TEST_CHAT } from "@/lib/contracts/templates/booking-replies";
import { appendReply } from "@/lib/conversations/append-reply";
import { lockConversation } from "@/lib/conversations/lock-conversation";
import { db, type Transaction } from "@/lib/db/database";
import { findEarlier, markOf } from "@/lib/http/idempotency";
import { say } from "@/lib/i18n/say";
import { getSettings } from "@/lib/settings/get-settings";
import { amendEarlier } from "./amend-earlier";
import { storeLead } from "./store-lead";

type Call = { body: LeadInput; visitor: Visitor | null; locale: Locale; request: Request };

/** A message from a form. Its conversation, if it has one, gets the receipt in the same transaction. */
export function postLead({ body, visitor, locale, request }: Call): Promise<LeadReceipt> {
  const mark = markOf(request, visitor?.id, body);
  return db().$transaction(async (transaction) => {
    const earlier = await findEarlier(transaction, mark, (where) => transaction.lead.findUnique({ where }));
    if (earlier) return { lead: { id: earlier.id } };
    const conversationId = body.conversationId ?? null;
    const spoken = conversationId ? await lockForLead(transaction, visitor, conversationId) : locale;
    const settings = await getSettings(transaction);
    const contact = normaliseContact(body.contact, settings.phoneRegion, spoken);
    if (!contact) throw invalidField("contact", contactProblem(body.contact));

    const from = { name: body.name || null, contact, visitorId: visitor?.id ?? null, conversationId };
    const lead = { ...from, message: body.message, bookingId: null };
    const id = await (body.amends
      ? amendEarlier(transaction, body.amends, lead, mark)
      : storeLead(transaction, lead, mark));
    if (conversationId) {
      const text = say(settings, spoken, "leadReceipt", { contact });
      await appendReply(transaction, conversationId, { kind: "receipt", text, citations: [] });
    }
    return { lead: { id } };
  });
}

/** Takes the conversation before the visitor's row, as a turn does, and returns its language. */
async function lockForLead(transaction: Transaction, visitor: Visitor | null, id: string): Promise<Locale> {
  if (!visitor) throw new ApiError("unauthorized");
  const { locale, playground } = await lockConversation(transaction, visitor.id, id);
  if (playground) throw new ApiError("conflict", { message: TEST_CHAT });
  return locale;
}
