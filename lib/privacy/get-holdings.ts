import "server-only";
import type { PersonQuery } from "@/lib/contracts/people";
import type { Browser, Holdings } from "@/lib/contracts/privacy";
import { db } from "@/lib/db/database";
import { identifyPerson } from "@/lib/people/identify-person";
import { ownVisitors } from "@/lib/people/own-visitors";
import { browsersHolding } from "./browsers-holding";
import { requestsOf } from "./scope";

/** What is kept on a person, with enough about each browser for staff to judge whether it is really theirs. */
export async function getHoldings(query: PersonQuery): Promise<Holdings> {
  const identity = await identifyPerson(query);
  const { contact = null } = identity;
  const { tied, browsers, chats } = await browsersHolding(identity);
  const visitors = await db().visitor.findMany({
    where: { id: { in: [...browsers] } },
    include: {
      contacts: true,
      conversations: { select: { id: true, opening: true, lastMessageAt: true }, orderBy: { lastMessageAt: "desc" } },
    },
    orderBy: { createdAt: "asc" },
  });
  const theirs = { where: requestsOf({ contacts: contact ? [contact] : [], own: await ownVisitors(identity) }) };
  return {
    contact,
    bookings: await db().booking.count(theirs),
    leads: await db().lead.count(theirs),
    browsers: visitors.map(({ id, name, contacts, conversations }) => ({
      visitorId: id,
      name: contacts.find((given) => given.contact === contact)?.name ?? name,
      otherContacts: contacts.map((given) => given.contact).filter((other) => other !== contact),
      conversations: conversations.length,
      latest: conversations[0] ? toChat(conversations[0]) : null,
      onTimeline: tied.has(id),
      holding: conversations.filter((chat) => chats.has(chat.id)).map(toChat),
    })),
  };
}

function toChat(chat: { id: string; opening: string; lastMessageAt: Date }): Browser["holding"][number] {
  return { id: chat.id, opening: chat.opening, at: chat.lastMessageAt.toISOString() };
}
