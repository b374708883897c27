import { parsePhoneNumberFromString } from "libphonenumber-js/min";
import { showContact } from "@/lib/contracts/doors";
import type { Locale } from "@/lib/contracts/locale";

/** A normalised contact, with a phone number grouped so that it can be read out or dialled. */
export function formatContact(contact: string, locale: Locale = "en"): string {
  return showContact(contact, locale).replace(
    /^\+\d+(?= |$)/,
    (phone) => parsePhoneNumberFromString(phone)?.formatInternational() ?? phone,
  );
}
