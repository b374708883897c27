import "server-only";
import { z } from "zod";
import { addressKey } from "@/lib/contacts/email-keys";
import type { Erasure, PrivacyRequest } from "@/lib/contracts/privacy";
import { db } from "@/lib/db/database";
import { queryRows } from "@/lib/db/query-rows";
import { eventsOf, requestsOf, scopeOf } from "./scope";

/** All or nothing. Messages, traces, handoffs, follow-ups and deliveries go with the rows that they belong to. */
export async function erasePerson(request: PrivacyRequest): Promise<Erasure> {
  const scope = await scopeOf(request);
  const theirs = { where: { contact: { in: scope.contacts } } };
  return db().$transaction(async (transaction) => {
    // Deleted before their events are, so that a turn still running cannot add one afterwards.
    const conversations = await queryRows(transaction, z.object({ id: z.string() }))`
      DELETE FROM "Conversation" WHERE "visitorId" = ANY (${scope.browsers}::text[]) RETURNING id`;
    const leads = await transaction.lead.deleteMany({ where: requestsOf(scope) });
    const bookings = await transaction.booking.deleteMany({ where: requestsOf(scope) });
    await transaction.visitor.deleteMany({ where: { id: { in: scope.browsers } } });
    await transaction.draft.deleteMany(theirs);
    await transaction.outgoingMessage.deleteMany({ where: { recipient: { in: scope.contacts } } });
    await transaction.mailStop.deleteMany({ where: { addressKey: { in: scope.contacts.map(addressKey) } } });
    await transaction.handoff.updateMany({ ...theirs, data: { contact: null, name: null } });
    await transaction.$executeRaw`
      UPDATE "Conversation" SET dialogue = NULL WHERE dialogue ->> 'contact' = ANY (${scope.contacts}::text[])`;
    // Browsers that were not chosen keep their chats, and lose their tie to the contact.
    await transaction.visitor.updateMany({ ...theirs, data: { contact: null, name: null } });
    await transaction.visitorContact.deleteMany(theirs);
    const conversationIds = conversations.map(({ id }) => id);
    await transaction.event.deleteMany({ where: eventsOf(scope, conversationIds) });
    return { bookings: bookings.count, leads: leads.count, conversations: conversations.length };
  });
}
