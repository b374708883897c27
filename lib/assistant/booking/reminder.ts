import type { Choice } from "@/lib/contracts/chat";
import { bookingWords } from "@/lib/i18n/booking-words";
import type { Question } from "../reader";
import type { Turn } from "../turn/run-turn";
import { dialogueOf } from "./dialogue";

const MOST_REMINDERS = 3;

/** For the reply to a question that came in the middle of a booking: the way back to it. */
export function reminderOfPendingBooking(question: Question): Choice | null {
  const { settings, locale } = question;
  if (!settings.bookingEnabled) return null;
  const { isOpen, asides } = dialogueOf(question);
  const { resume } = bookingWords[locale];
  return isOpen && asides < MOST_REMINDERS ? { label: resume, message: resume } : null;
}

export function callBackChoice(turn: Turn): Choice {
  return { label: turn.say("callBackChoice"), message: bookingWords[turn.question.locale].callMe };
}
