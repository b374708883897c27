import "server-only";
import type { Visitor } from "@/lib/auth/find-visitor";
import { bareWechatId, givenContact } from "@/lib/contacts/given-contact";
import { readCorrection } from "@/lib/contacts/read-correction";
import { rememberContact } from "@/lib/contacts/remember-contact";
import { withdrawContact } from "@/lib/contacts/withdraw-contact";
import { typedContact } from "@/lib/contracts/doors";
import type { Transaction } from "@/lib/db/database";
import { getSettings } from "@/lib/settings/get-settings";
import type { LockedConversation } from "./lock-conversation";

/** Keeps a contact that the visitor gives to staff in a takeover, where no turn reads it. Returns them as now known. */
export async function noteContact(
  transaction: Transaction,
  visitor: Visitor,
  { locale, playground }: LockedConversation,
  text: string,
): Promise<Visitor> {
  const writer = { settings: await getSettings(transaction), locale };
  const given = givenContact(text, writer) ?? bareWechatId(text, false);
  const earlier = typedContact(visitor.contact);
  const corrected = earlier && readCorrection(text, earlier, writer);
  const contact = corrected || given?.contact;
  if (!contact || playground) return visitor;
  await rememberContact(transaction, visitor.id, contact, given?.name);
  if (corrected && earlier) await withdrawContact(transaction, visitor.id, earlier);
  return { ...visitor, contact, name: given?.name ?? visitor.name };
}
