import { openMemory } from "@/components/widget/loader/memory";
import { hasCode } from "@/lib/client/request-error";
import { fixedKey, newKey } from "@/lib/client/request-keys";
import { sendBooking } from "@/lib/client/resources/bookings";
import { sendLead } from "@/lib/client/resources/leads";
import type { OpenWindow } from "@/lib/contracts/bookings";
import type { Locale } from "@/lib/contracts/locale";
import { bookingFormMessages } from "@/lib/i18n/booking-form";
import { formatWindowWithZone } from "@/lib/i18n/format-window";
import type { Attempt } from "./use-kept-form";

export type FormRequest = Record<"name" | "contact" | "topic" | "website" | "timeZone", string> & Partial<OpenWindow>;
export type SentRequest = FormRequest & Pick<Attempt, "amends">;

/** With the widget's token if this browser has chatted here, so that the chat and the request are one person's. */
export function newAttempt(): Attempt {
  return { key: newKey(), token: openMemory(`frontdesk:${location.origin}`).read().token };
}

/** Sends the form as a booking, or as a message on the booking that an earlier try made. */
export async function sendRequest(body: FormRequest, attempt: Attempt, locale: Locale): Promise<SentRequest> {
  const { key, token, amends } = attempt;
  const call = { keys: fixedKey(key), headers: token ? { authorization: `Bearer ${token}` } : undefined };
  try {
    if (amends) await sendLead({ ...call, body: { ...asMessage(body, locale), amends } });
    else await sendBooking({ ...call, body });
    return { ...body, amends };
  } catch (error) {
    // The request matters more than a token that the server no longer knows.
    if (token && hasCode(error, "unauthorized")) return sendRequest(body, { key }, locale);
    throw error;
  }
}

function asMessage(body: FormRequest, locale: Locale): Record<"name" | "contact" | "website" | "message", string> {
  const { name, contact, website, topic, startsAt, endsAt, timeZone } = body;
  const when = formatWindowWithZone(startsAt, endsAt, timeZone, locale);
  return { name, contact, website, message: [bookingFormMessages[locale].changes, contact, when, topic].join("\n") };
}
