import "server-only";
import { isEmailContact } from "@/lib/contacts/email-keys";
import type { MailReach } from "@/lib/contracts/mail";
import { db, type Transaction } from "@/lib/db/database";
import { findMailServer } from "@/lib/notifications/mail-server";
import { isStopped } from "./stops";

/** Where this conversation's unseen replies would be mailed, or why they would not be. */
export async function mailReach(conversationId: string, client: Transaction = db()): Promise<MailReach> {
  return reachOf(await addressOf(conversationId, client), client);
}

export async function reachOf(contact: string | null, client: Transaction = db()): Promise<MailReach> {
  if (!isEmailContact(contact)) return { address: null, blockedBy: "no_address" };
  if (await isStopped(contact, client)) return { address: contact, blockedBy: "stopped" };
  return { address: contact, blockedBy: (await findMailServer(client)) ? null : "no_server" };
}

/** People share browsers, so an address from a later chat is used only when this one has none. */
export async function addressOf(id: string, client: Transaction = db()): Promise<string | null> {
  const conversation = await client.conversation.findUnique({
    where: { id },
    include: { visitor: { include: { contacts: { orderBy: { createdAt: "desc" }, take: 50 } } } },
  });
  if (!conversation || conversation.playground) return null;
  const { visitorId, visitor, createdAt } = conversation;
  const next = await client.conversation.findFirst({
    where: { visitorId, createdAt: { gt: createdAt } },
    orderBy: { createdAt: "asc" },
    select: { createdAt: true },
  });
  const givenByThen = next ? visitor.contacts.filter((given) => given.createdAt < next.createdAt) : [];
  return [...givenByThen, visitor, ...visitor.contacts].map(({ contact }) => contact).find(isEmailContact) ?? null;
}
