import { nextOpenWindows, type TimeSpan } from "@/lib/bookings/call-back-hours";
import { type CallWindow, checkWindow, describeProblem } from "@/lib/bookings/check-window";
import { freshTerm } from "@/lib/bookings/propose-draft";
import type { Choice } from "@/lib/contracts/chat";
import { languageTag } from "@/lib/contracts/locale";
import { bookingWords } from "@/lib/i18n/booking-words";
import { formatWindow } from "@/lib/i18n/format-window";
import { escapeMarkdown } from "@/lib/i18n/say";
import type { Turn } from "../turn/run-turn";
import type { Details } from "./gather-details";
import { resolveWindow } from "@/lib/bookings/resolve-window";

/** Either a window that the gate will take, or what to tell and offer the visitor. */
type SettledTime = { window: CallWindow } | { window?: undefined; problem?: string; choices: Choice[] };

export function settleTime({ wish, window: settled }: Omit<Details, "said">, turn: Turn): SettledTime {
  const { question, timeZone } = turn;
  const { settings, locale } = question;
  const [now, words] = [new Date(), bookingWords[locale]];
  const ask = (problem?: string, instead = nextOpenWindows(settings, now)): SettledTime => {
    const usual = [words.anyTime, words.soon, words.tomorrowMorning, words.tomorrowAfternoon];
    // A window that ends after midnight is said with one date, as a visitor would say it.
    const spelled = ({ startsAt, endsAt }: TimeSpan): string =>
      formatWindow(startsAt, endsAt, timeZone, locale).replace(/ – .* /, "–");
    return { problem, choices: (instead.length > 0 ? [...instead.map(spelled), words.anyTime] : usual).map(toChoice) };
  };
  if (wish?.impossible) return ask(words.noSuchTime);
  if (wish?.unclear) return ask(words.unclearTime[wish.unclear.length === 1 ? wish.unclear[0]! : "both"]);
  if (wish?.either) {
    const days = wish.either.map((day) =>
      day.toLocaleDateString(languageTag(locale), { dateStyle: "long", timeZone: "UTC" }),
    );
    return { problem: turn.say("bookingWhichDate"), choices: days.map(toChoice) };
  }
  const isGiven = wish && (wish.days || wish.range || wish.soon || wish.anyTime);
  const window = settled ? freshTerm(settled, now) : isGiven && resolveWindow(wish, timeZone, settings, now);
  if (!window) return ask();
  const problem = checkWindow(window, settings, now);
  return problem ? ask(escapeMarkdown(describeProblem(problem, timeZone)[locale]), problem.instead) : { window };
}

function toChoice(label: string): Choice {
  return { label, message: label };
}
