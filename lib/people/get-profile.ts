import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { PersonProfile, PersonQuery } from "@/lib/contracts/people";
import { db } from "@/lib/db/database";
import { browsersOf } from "./browsers-of";
import { identifyPerson } from "./identify-person";
import { summarisePeople } from "./summarise-people";

const MOST_LINKS = 50;

export async function getProfile(query: PersonQuery): Promise<PersonProfile> {
  const identity = await identifyPerson(query);
  const key = identity.contact ?? identity.visitorId;
  const person = found((await summarisePeople([key])).get(key));
  const browsers = await browsersOf(identity);
  const given = await db().visitorContact.findMany({
    where: { visitorId: { in: browsers } },
    select: { contact: true },
  });
  const conversations = await db().conversation.findMany({
    where: { visitorId: { in: browsers }, playground: false },
    select: { id: true, waitingSince: true },
  });
  return {
    ...person,
    browsers: browsers.length,
    otherContacts: [...new Set(given.map(({ contact }) => contact))]
      .filter((contact) => contact !== key)
      .slice(0, MOST_LINKS),
    waitingConversations: conversations
      .flatMap(({ id, waitingSince }) => (waitingSince ? { id, waitingSince: waitingSince.toISOString() } : []))
      .slice(0, MOST_LINKS),
  };
}
