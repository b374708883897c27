import "server-only";
import type { PersonQuery } from "@/lib/contracts/people";
import type { Holdings } from "@/lib/contracts/privacy";
import { db } from "@/lib/db/database";
import { browsersOf } from "@/lib/people/browsers-of";
import { identifyPerson } from "@/lib/people/identify-person";

/** What is kept on a person, with enough about each browser for staff to judge whether it is really theirs. */
export async function getHoldings(query: PersonQuery): Promise<Holdings> {
  const identity = await identifyPerson(query);
  const { contact = null } = identity;
  const visitors = await db().visitor.findMany({
    where: { id: { in: await browsersOf(identity) } },
    include: {
      contacts: true,
      conversations: { select: { id: true, opening: true, lastMessageAt: true }, orderBy: { lastMessageAt: "desc" } },
    },
    orderBy: { createdAt: "asc" },
  });
  return {
    contact,
    bookings: contact ? await db().booking.count({ where: { contact } }) : 0,
    leads: contact ? await db().lead.count({ where: { contact } }) : 0,
    browsers: visitors.map(({ id, name, contacts, conversations: [latest], conversations }) => ({
      visitorId: id,
      name: contacts.find((given) => given.contact === contact)?.name ?? name,
      otherContacts: contacts.map((given) => given.contact).filter((other) => other !== contact),
      conversations: conversations.length,
      latest: latest ? { id: latest.id, opening: latest.opening, at: latest.lastMessageAt.toISOString() } : null,
    })),
  };
}
