import type { BookingWords } from "../reader";
import { pickChoice } from "../rules/pick-choice";
import type { Turn } from "../turn/run-turn";
import type { Given, Dialogue, Slot } from "./dialogue";
import { readSaid, type Said, type SaidContext } from "./read-said";
import { readShortAnswer } from "./short-answers";
import { wishOf } from "./time/resolve-window";
import { mergeWishes, type TimeWish } from "./time/time-wish";
import { verifyWords } from "./verify-words";

export type Details = {
  name?: string;
  contact?: string;
  topic?: string;
  wish?: TimeWish;
  /** What the message that opened the booking said beside its details. */
  remark?: string;
  /** The present message. */
  said: Said;
};

export function contextOf({ question, timeZone }: Turn, asked?: Slot, earlier?: TimeWish): SaidContext {
  const { settings, locale } = question;
  const expectations = {
    expectsTime: asked === "time" || (!asked && earlier !== undefined),
    expectsContact: asked === "contact",
  };
  return { now: new Date(), timeZone, siteZone: settings.timeZone, locale, settings, earlier, ...expectations };
}

/** Reads the latest card, all that was given since and the present message. Later words win. */
export function gatherDetails(dialogue: Dialogue, words: BookingWords, turn: Turn): Details {
  const { draft, given } = dialogue;
  const details: Omit<Details, "said"> = draft
    ? { name: draft.name, contact: draft.contact, topic: draft.topic, wish: wishOf(draft, turn.timeZone) }
    : {};
  const absorb = (one: Given): Said => {
    const { message, asked } = one;
    const said = readSaid(spelledOut(one, details.wish), contextOf(turn, asked, details.wish));
    const time = said.time ?? (asked === "time" && !said.isQuestion ? said.mentionedTime : undefined);
    details.name = said.name ?? details.name;
    details.contact = said.contacts[0] ?? (said.unreadable && !said.remark ? undefined : details.contact);
    const namesTopic =
      asked === "topic" && (said.remark || !(time || said.name || said.contacts[0] || readShortAnswer(message)));
    details.topic = namesTopic ? message.trim() : (said.topic ?? details.topic);
    details.wish = time ? mergeWishes(details.wish, time) : said.rulesOutTime ? undefined : details.wish;
    if (!asked && !draft) details.remark ??= said.remark;
    return said;
  };
  given.forEach(absorb);
  const said = absorb({ message: turn.question.message, asked: dialogue.asked, choices: dialogue.choices });
  return { ...details, ...verifyWords(words, turn.question), said };
}

/** "The second one" stands for that choice. A bare 2 is an hour, unless the question was which of two dates. */
function spelledOut({ message, asked, choices }: Given, wish: TimeWish | undefined): string {
  const picked = pickChoice(message, { asking: wish?.either ? undefined : asked, choices });
  return picked && "message" in picked ? picked.message : message;
}
