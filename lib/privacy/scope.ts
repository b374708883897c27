import "server-only";
import { mailOnlyVisitor } from "@/lib/contacts/email-keys";
import { invalidField } from "@/lib/contracts/api-error";
import type { PrivacyRequest } from "@/lib/contracts/privacy";
import { db } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";
import { identifyPerson } from "@/lib/people/identify-person";
import { ownVisitors } from "@/lib/people/own-visitors";
import { browsersHolding } from "./browsers-holding";

/** What an export or an erasure covers. A visitor who gave no contact has an empty list. `chats` hold the contact. */
export type Scope = { contacts: string[]; browsers: string[]; own: string[]; chats: Set<string> };

const NOT_THEIRS = {
  en: "One of these browsers holds nothing of this contact, or is already erased. Reload and choose again.",
  zh: "其中有浏览器与这个联系方式无关，或已被删除。请刷新后重新选择。",
};

export async function scopeOf({ browsers, ...person }: PrivacyRequest): Promise<Scope> {
  const identity = await identifyPerson(person);
  const { browsers: offered, chats } = await browsersHolding(identity, browsers);
  if (!browsers.every((id) => offered.has(id))) throw invalidField("browsers", NOT_THEIRS);
  const contacts = identity.contact === undefined ? [] : [identity.contact];
  // What staff wrote to a form's sender is that contact's, like the form itself, and was in no browser.
  const byMail = await db().visitor.findMany({ where: { tokenHash: { in: contacts.map(mailOnlyVisitor) } } });
  const own = await ownVisitors(identity);
  return { contacts, browsers: [...new Set([...browsers, ...byMail.map(({ id }) => id), ...own])], own, chats };
}

/** Picks out their bookings, leads and drafts. */
export function requestsOf({ contacts, own }: Pick<Scope, "contacts" | "own">): {
  OR: [{ contact: { in: string[] } }, { visitorId: { in: string[] } }];
} {
  return { OR: [{ contact: { in: contacts } }, { visitorId: { in: own } }] };
}

/** A request that a chosen browser made under another contact is that contact's, and so are its notifications. */
export function eventsOf({ contacts, own }: Scope, conversationIds: string[]): Prisma.EventWhereInput {
  if (own.length > 0) return { OR: [{ contact: { in: contacts } }, { conversationId: { in: conversationIds } }] };
  const aboutTheChat: Prisma.EventWhereInput[] = [
    { type: { notIn: ["booking.created", "lead.created", "reminder.due"] } },
    { type: "reminder.due", data: { path: ["subject"], equals: "handoff" } },
  ];
  return { OR: [{ contact: { in: contacts } }, { conversationId: { in: conversationIds }, OR: aboutTheChat }] };
}
