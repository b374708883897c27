import "server-only";
import { doorOfContact } from "@/lib/contracts/doors";
import { db } from "@/lib/db/database";
import type { Identity } from "./identify-person";

/**
 * The visitors that a service vouches are this person. A browser only claims a contact, but all that these did is
 * the person's own, whatever phone number a request was made under.
 */
export async function ownVisitors({ contact }: Identity): Promise<string[]> {
  if (!doorOfContact(contact)) return [];
  const correspondents = await db().correspondent.findMany({ where: { contact }, select: { visitorId: true } });
  return correspondents.map(({ visitorId }) => visitorId);
}
