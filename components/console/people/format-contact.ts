import { parsePhoneNumberFromString } from "libphonenumber-js/min";

/** A normalised contact, with a phone number grouped so that it can be read out or dialled. */
export function formatContact(contact: string): string {
  return (/^\+\d+$/.test(contact) && parsePhoneNumberFromString(contact)?.formatInternational()) || contact;
}
