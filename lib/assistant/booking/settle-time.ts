import { nextOpenWindows, type Span } from "@/lib/bookings/call-back-hours";
import { type CallWindow, checkWindow, describeProblem } from "@/lib/bookings/check-window";
import type { Choice } from "@/lib/contracts/chat";
import { bookingWords } from "@/lib/i18n/booking-words";
import { formatWindow } from "@/lib/i18n/format-window";
import { languageTag } from "@/lib/i18n/locale";
import { escapeMarkdown, say } from "../templates";
import type { BookingTurn } from "./booking-turn";
import { resolveWindow } from "./time/resolve-window";
import type { TimeWish } from "./time/time-wish";

/** Either a window that the gate will take, or what to tell and offer the visitor. */
export type SettledTime = { window: CallWindow } | { window?: undefined; problem?: string; choices: Choice[] };

/** `latest` is the part of the wish that the present message gave. It stands alone when the whole cannot be had. */
export function settleTime(
  wish: TimeWish | undefined,
  latest: TimeWish | undefined,
  booking: BookingTurn,
): SettledTime {
  const { question, timeZone, now } = booking;
  const { settings, locale } = question;
  if (!wish) return { choices: usualChoices(booking) };
  if (wish.impossible) return { problem: bookingWords[locale].noSuchTime, choices: usualChoices(booking) };
  if (wish.either) {
    const spelled = (day: Date): string =>
      day.toLocaleDateString(languageTag(locale), { dateStyle: "long", timeZone: "UTC" });
    return { problem: say(settings, locale, "bookingWhichDate"), choices: wish.either.map(spelled).map(toChoice) };
  }
  const window = resolveWindow(wish, timeZone, settings, now);
  const problem = checkWindow(window, settings, now);
  if (!problem) return { window };
  const isPast = window.startsAt !== null && window.startsAt < now;
  const alone = latest && (isPast || latest.days) ? settleTime(latest, undefined, booking) : null;
  if (alone?.window) return alone;
  const choices = problem.instead.length > 0 ? windowChoices(problem.instead, booking) : usualChoices(booking);
  return { problem: escapeMarkdown(describeProblem(problem, timeZone)[locale]), choices };
}

function usualChoices(booking: BookingTurn): Choice[] {
  const words = bookingWords[booking.question.locale];
  const open = nextOpenWindows(booking.question.settings, booking.now);
  if (open.length > 0) return windowChoices(open, booking);
  return [words.anyTime, words.soon, words.tomorrowMorning, words.tomorrowAfternoon].map(toChoice);
}

function windowChoices(windows: Span[], { question: { locale }, timeZone }: BookingTurn): Choice[] {
  const spelled = windows.map(({ startsAt, endsAt }) => formatWindow(startsAt, endsAt, timeZone, locale));
  return [...spelled, bookingWords[locale].anyTime].map(toChoice);
}

function toChoice(label: string): Choice {
  return { label, message: label };
}
