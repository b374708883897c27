import "server-only";
import { normaliseContact } from "@/lib/contacts/normalise-contact";
import { invalidField } from "@/lib/contracts/api-error";
import { doorOfContact } from "@/lib/contracts/doors";
import type { PersonQuery } from "@/lib/contracts/people";
import { db } from "@/lib/db/database";
import { getSettings } from "@/lib/settings/get-settings";

/** What picks a person's rows out of bookings, leads and contacts given. */
export type Identity = { contact: string; visitorId?: undefined } | { visitorId: string; contact?: undefined };

const NOT_ONE = {
  en: "Give either a contact or a visitorId.",
  zh: "请提供 contact 或 visitorId，二者选一。",
};
const UNREADABLE = {
  en: "This is not an email address, a phone number or a WeChat ID.",
  zh: "这不是有效的邮箱、电话号码或微信号。",
};

export async function identifyPerson({ contact, visitorId }: PersonQuery): Promise<Identity> {
  if (visitorId !== undefined && contact === undefined) return { visitorId };
  if (visitorId !== undefined || contact === undefined) throw invalidField("contact", NOT_ONE);
  if (doorOfContact(contact)) return { contact };
  const { phoneRegion } = await getSettings();
  // Read as Chinese is, which also takes a mainland mobile as its owner typed it.
  const readings = new Set(spellingsOf(contact).flatMap((typed) => normaliseContact(typed, phoneRegion, "zh") ?? []));
  const [likeliest] = readings;
  if (!likeliest) throw invalidField("contact", UNREADABLE);
  if (readings.size > 1) for (const reading of readings) if (await isKnown(reading)) return { contact: reading };
  return { contact: likeliest };
}

/** A "+" left unescaped in an address arrives as a space: before a country code, or inside an email. */
function spellingsOf(typed: string): string[] {
  if (typed.includes("@")) return [typed, typed.trim().replaceAll(" ", "+")];
  return [typed.replace(/^(\(?) +(?=\d)/, "$1+"), typed];
}

async function isKnown(contact: string): Promise<boolean> {
  const theirs = { where: { contact } };
  const counts = [db().visitorContact.count(theirs), db().booking.count(theirs), db().lead.count(theirs)];
  return (await Promise.all(counts)).some((count) => count > 0);
}
