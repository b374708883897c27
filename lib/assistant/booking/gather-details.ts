import type { StoredDialogue } from "@/lib/bookings/stored-dialogue";
import type { BookingWords } from "../reader";
import { closedSetOf } from "../rules/closed-sets";
import { pickChoice } from "../rules/pick-choice";
import type { Turn } from "../turn/run-turn";
import type { Dialogue } from "./dialogue";
import { readSaid, type Said, type SaidContext } from "./read-said";
import { readShortAnswer } from "./short-answers";
import { wishOf } from "@/lib/bookings/resolve-window";
import { mergeWishes } from "@/lib/bookings/time-wish";
import { verifyWords } from "./verify-words";

/** The stored details with the present message applied, and that message as it was read. */
export type Details = Pick<StoredDialogue, "name" | "contact" | "topic" | "wish" | "window"> & { said: Said };

export function contextOf({ question: { settings, locale }, timeZone }: Turn): SaidContext {
  return { now: new Date(), timeZone, siteZone: settings.timeZone, locale, settings };
}

/** A message changes only the details that it speaks of. */
export function gatherDetails(dialogue: Dialogue, words: BookingWords, turn: Turn): Details {
  const { name, contact, topic, asked, choices, window, draft } = dialogue;
  const { message } = turn.question;
  const wish = dialogue.wish ?? (window && wishOf(window, draft?.timeZone ?? turn.timeZone));
  // "The second one" stands for that choice. A bare 2 or "two" is an hour, unless the question was which of two dates.
  const mayPick = wish?.either || !/^\W*(?:one|two|three|four)\W*$/i.test(message);
  const picked = mayPick && pickChoice(message, { asking: wish?.either ? undefined : asked, choices });
  const choice = picked && "message" in picked ? picked.message : undefined;
  // An offered window is whole, and in the visitor's own zone.
  const earlier = choice && !wish?.either ? undefined : wish;
  const said = readSaid(choice ?? message, { ...contextOf(turn), asked, earlier, name, topic, picked: words.time });
  const verified = verifyWords(words, said, dialogue.isOpen, turn.question);

  const isShortAnswer = closedSetOf(message) || readShortAnswer(message) === "resume";
  const isTopic = asked === "topic" && (said.remark || !(said.time || said.name || said.contacts[0] || isShortAnswer));
  const time = isTopic && said.time?.unclear ? undefined : said.time;
  return {
    name: verified.name ?? said.name ?? name,
    contact: verified.contact ?? said.contacts[0] ?? (said.unreadable && !said.remark ? undefined : contact),
    topic: verified.topic ?? (isTopic ? message.trim() : (said.topic ?? topic)),
    wish: time ? mergeWishes(earlier ?? { zone: turn.timeZone }, time) : wish,
    window: time ? undefined : window,
    said,
  };
}
