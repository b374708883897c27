import { parsePhoneNumberFromString } from "libphonenumber-js/min";

/** A normalised contact, with a phone number grouped so that it can be read out or dialled. */
export function formatContact(contact: string): string {
  return contact.replace(/^\+\d+(?= |$)/, (phone) => parsePhoneNumberFromString(phone)?.formatInternational() ?? phone);
}
