import type { ContactMention } from "@/lib/contacts/find-contacts";
import { bareWechatId } from "@/lib/contacts/given-contact";
import { locateUsableContacts } from "@/lib/contacts/whose-contact";
import type { Settings } from "@/lib/contracts/settings/settings";
import { isCorrection, isQuestion } from "./phrases";
import { looksLikeName, readName } from "./read-name";
import { readSwap } from "./read-swap";
import { foldInPlace, overwrite, type Span, TAKEN } from "./scan";
import { type Clause, splitClauses } from "./split-clauses";
import { readTime, type TimeContext } from "./time/read-time";
import type { TimeWish } from "@/lib/bookings/time-wish";
import { timeIn } from "./time-in";

/** What one message holds for a booking. Name and topic are the visitor's words, never reworded. */
export type Said = {
  contacts: string[];
  /** Shaped like a contact, but not readable as one. */
  unreadable?: string;
  name?: string;
  topic?: string;
  /** The rest of the message, when it says more than details. */
  remark?: string;
  time?: TimeWish;
  asks: boolean;
  corrects: boolean;
  isQuestion: boolean;
};

export type SaidContext = TimeContext & {
  settings: Settings;
  asked?: "contact" | "time" | "topic";
  /** As they stand, for a message that corrects a part of one. */
  name?: string | null;
  topic?: string;
  /** The words that a model took for the time. */
  picked?: string;
};

export function readSaid(message: string, known: SaidContext): Said {
  const whole = foldInPlace(message);
  const cut = (span?: Span): string | undefined => span && message.slice(span.start, span.end).trim();
  const mentions = contactMentions(message, whole, known);
  const expectsTime = mentions.length === 0 && (known.asked ? known.asked === "time" : Boolean(known.earlier));
  const context = { ...known, expectsTime };
  let folded = mentions.reduce((text, span) => overwrite(text, span, TAKEN), whole);
  const stated = readName(message, folded, (words) => readTime(words, context).wish !== null);
  if (stated) folded = overwrite(folded, stated, TAKEN);

  const all = splitClauses(folded, context);
  const isName = (one: Clause): boolean => one.kind === "other" && !one.wish && looksLikeName(cut(one) ?? "");
  const signed = !stated && mentions.length > 0 ? all.find(isName) : undefined;
  const clauses = all.filter((clause) => clause !== signed);
  const topic = runOf(clauses, "topic");
  const time = timeIn(clauses, context);
  const swap = !time && mentions.length === 0 && readSwap(message, whole, known);
  const beside = clauses.filter(({ start }) => !topic || start < topic.start || start >= topic.end);
  return {
    contacts: mentions.flatMap(({ contact }) => contact ?? []),
    unreadable: cut(mentions.find(({ contact }) => !contact)),
    name: stated?.name ?? cut(signed),
    topic: cut(topic),
    remark: swap ? undefined : cut(runOf(beside, "other")),
    time,
    asks: clauses.some(({ kind }) => kind === "ask"),
    corrects: Boolean(swap) || isCorrection(whole),
    isQuestion: isQuestion(whole),
    ...swap,
  };
}

function contactMentions(message: string, folded: string, context: SaidContext): ContactMention[] {
  const id = context.asked === "contact" && bareWechatId(message, true);
  if (id) return [{ contact: id.contact, start: 0, end: message.length }];
  const mentions = locateUsableContacts(message, context);
  // In "not 020 7946 0958, it's 020 7946 0959" the first is marked as read, and the second is the one that counts.
  const isRuledOut = ({ start, end }: Span): number =>
    Number(
      /(?:\bnot|instead of|不是)\s*$/.test(folded.slice(0, start)) ||
        /^ ?(?:(?:is|was) wrong|不对|是?错)/.test(folded.slice(end)),
    );
  return mentions.sort((one, other) => isRuledOut(one) - isRuledOut(other));
}

/** The first clause of this kind, with the plain clauses that carry on from it. */
function runOf(clauses: Clause[], kind: Clause["kind"]): Span | undefined {
  const first = clauses.find((clause) => clause.kind === kind);
  if (!first) return undefined;
  let { end } = first;
  for (const next of clauses.slice(clauses.indexOf(first) + 1)) {
    if (next.kind !== "other" || next.start > end + 3) break;
    end = next.end;
  }
  return { start: first.start, end };
}
