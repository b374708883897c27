import "server-only";
import { db } from "@/lib/db/database";
import { browsersOf } from "@/lib/people/browsers-of";
import type { Identity } from "@/lib/people/identify-person";
import { chatsHolding } from "./chats-holding";

export type Holders = {
  /** The browsers on this person's timeline. */
  tied: Set<string>;
  /** Those, and every browser with a chat in which the contact stands. */
  browsers: Set<string>;
  chats: Set<string>;
};

/** With `among`, the chats of other browsers are not read. */
export async function browsersHolding(identity: Identity, among?: string[]): Promise<Holders> {
  const tied = await browsersOf(identity);
  const chats = identity.contact === undefined ? [] : await chatsHolding(identity.contact, among);
  const holding = await db().conversation.findMany({ where: { id: { in: chats } }, select: { visitorId: true } });
  const browsers = [...tied, ...holding.map(({ visitorId }) => visitorId)];
  return { tied: new Set(tied), browsers: new Set(browsers), chats: new Set(chats) };
}
