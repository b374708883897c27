import { nextOpenWindows, type TimeSpan } from "@/lib/bookings/call-back-hours";
import { type CallWindow, checkWindow, describeProblem } from "@/lib/bookings/check-window";
import type { Choice } from "@/lib/contracts/chat";
import { languageTag } from "@/lib/contracts/locale";
import { bookingWords } from "@/lib/i18n/booking-words";
import { formatWindow } from "@/lib/i18n/format-window";
import { escapeMarkdown } from "@/lib/i18n/say";
import type { Turn } from "../turn/run-turn";
import { resolveWindow } from "./time/resolve-window";
import type { TimeWish } from "./time/time-wish";

/** Either a window that the gate will take, or what to tell and offer the visitor. */
type SettledTime = { window: CallWindow } | { window?: undefined; problem?: string; choices: Choice[] };

/** `latest` is the part of the wish that the present message gave. It stands alone when the whole cannot be had. */
export function settleTime(wish: TimeWish | undefined, latest: TimeWish | undefined, turn: Turn): SettledTime {
  const { question, timeZone } = turn;
  const now = new Date();
  const { settings, locale } = question;
  if (!wish) return { choices: usualChoices(turn) };
  if (wish.impossible) return { problem: bookingWords[locale].noSuchTime, choices: usualChoices(turn) };
  if (wish.either) {
    const spelled = (day: Date): string =>
      day.toLocaleDateString(languageTag(locale), { dateStyle: "long", timeZone: "UTC" });
    return { problem: turn.say("bookingWhichDate"), choices: wish.either.map(spelled).map(toChoice) };
  }
  const window = resolveWindow(wish, timeZone, settings, now);
  const problem = checkWindow(window, settings, now);
  if (!problem) return { window };
  const isPast = window.startsAt !== null && window.startsAt < now;
  const alone = latest && (isPast || latest.days) ? settleTime(latest, undefined, turn) : null;
  if (alone?.window) return alone;
  const choices = problem.instead.length > 0 ? windowChoices(problem.instead, turn) : usualChoices(turn);
  return { problem: escapeMarkdown(describeProblem(problem, timeZone)[locale]), choices };
}

export function usualChoices(turn: Turn): Choice[] {
  const words = bookingWords[turn.question.locale];
  const open = nextOpenWindows(turn.question.settings, new Date());
  if (open.length > 0) return windowChoices(open, turn);
  return [words.anyTime, words.soon, words.tomorrowMorning, words.tomorrowAfternoon].map(toChoice);
}

function windowChoices(windows: TimeSpan[], { question: { locale }, timeZone }: Turn): Choice[] {
  const spelled = windows.map(({ startsAt, endsAt }) => formatWindow(startsAt, endsAt, timeZone, locale));
  return [...spelled, bookingWords[locale].anyTime].map(toChoice);
}

function toChoice(label: string): Choice {
  return { label, message: label };
}
