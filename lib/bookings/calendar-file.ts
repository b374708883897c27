import "server-only";
import { createEvent } from "ics";
import { publicUrl } from "@/lib/config/environment";
import { ApiError } from "@/lib/contracts/api-error";
import type { Locale } from "@/lib/contracts/locale";
import { bookingMessages } from "@/lib/i18n/bookings";
import { formatWindowWithZone } from "@/lib/i18n/format-window";
import { getBooking } from "./get-booking";

const WITHOUT_AN_END_MS = 30 * 60_000;
const LINE_OCTETS = 75;
const NO_TIME = {
  en: "This request is for any time, so there is nothing to put in a calendar.",
  zh: "这条请求不限时间，无法加入日历。",
};

/** Tentative, as nothing has been agreed, and with no attendee, so that no calendar sends the visitor an invitation. */
export async function calendarFile(id: string, locale: Locale): Promise<Response> {
  const { name, contact, topic, startsAt, endsAt, timeZone } = await getBooking(id);
  if (!startsAt) throw new ApiError("conflict", { message: NO_TIME });
  const t = bookingMessages[locale];
  const url = publicUrl(`/admin/bookings/${id}`);
  const theirTime = t.theirTime(formatWindowWithZone(startsAt, endsAt, timeZone, locale));
  const { value, error } = createEvent({
    uid: `${id}@frontdesk`,
    productId: "frontdesk",
    status: "TENTATIVE",
    start: Date.parse(startsAt),
    startInputType: "utc",
    end: endsAt ? Date.parse(endsAt) : Date.parse(startsAt) + WITHOUT_AN_END_MS,
    endInputType: "utc",
    title: plainLines(t.callBackTo(name ?? contact)),
    description: plainLines([contact, theirTime, topic, url].join("\n\n")),
  });
  if (!value) throw error;
  return new Response(foldedByOctets(value), {
    headers: {
      "content-type": "text/calendar; charset=utf-8",
      "content-disposition": 'attachment; filename="call-back.ics"',
    },
  });
}

/** The library counts a line's characters, where RFC 5545 counts its octets. */
function foldedByOctets(calendar: string): string {
  let octets = 0;
  return calendar.replace(/\r\n[ \t]/g, "").replace(/\r\n|./gsu, (character) => {
    octets = character === "\r\n" ? 0 : octets + Buffer.byteLength(character);
    if (octets <= LINE_OCTETS) return character;
    octets = Buffer.byteLength(` ${character}`);
    return `\r\n ${character}`;
  });
}

/** The library escapes a line feed, but a lone carriage return would start a property of the visitor's choosing. */
function plainLines(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n]/gu, " ");
}
