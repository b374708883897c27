import type { ContactMention } from "@/lib/contacts/find-contacts";
import { locateUsableContacts } from "@/lib/contacts/whose-contact";
import type { Settings } from "@/lib/contracts/settings/settings";
import { isCorrection, isFiller, isQuestion, wishesAppointment } from "./phrases";
import { looksLikeName, readName } from "./read-name";
import { foldInPlace, MARKS, overwrite, TIME_MARK } from "./scan";
import { type Clause, splitClauses } from "./split-clauses";
import { dayIn, readTime, type TimeContext } from "./time/read-time";
import { addDays, type TimeWish } from "./time/time-wish";

/** What one message holds for a booking. Name and topic are cut from the message, never reworded. */
export type Said = {
  contacts: string[];
  /** Shaped like a contact, but not readable as one. */
  unreadable?: string;
  name?: string;
  topic?: string;
  /** The rest of the message, when it says more than details. */
  remark?: string;
  /** A time given for the call, and one that was only mentioned. */
  time?: TimeWish;
  mentionedTime?: TimeWish;
  rulesOutTime: boolean;
  asks: boolean;
  corrects: boolean;
  isQuestion: boolean;
};

export type SaidContext = TimeContext & { settings: Settings; expectsContact?: boolean };

const WECHAT_ALONE = /^\s*([a-z](?=[a-z-]*[\d_])[\w-]{5,19})\s*$/;

export function readSaid(message: string, context: SaidContext): Said {
  const whole = foldInPlace(message);
  const mentions = contactMentions(message, whole, context);
  let folded = mentions.reduce((text, { start, end }) => overwrite(text, start, end, MARKS.taken), whole);
  const stated = readName(message, folded, (words) => readTime(words, context).wish !== null);
  if (stated) folded = overwrite(folded, stated.start, stated.end, MARKS.taken);
  const cut = (start: number, end: number): string => message.slice(start, end).trim();

  const all = splitClauses(folded, context);
  const isName = ({ kind, start, end, text }: Clause): boolean =>
    kind === "other" && looksLikeName(cut(start, end), text.trim());
  const signed = !stated && mentions.length > 0 ? all.find(isName) : undefined;
  const clauses = all.filter((clause) => clause !== signed);
  const timeIn = (...kinds: Clause["kind"][]): TimeWish | undefined =>
    readTime(clauses.flatMap(({ kind, text }) => (kinds.includes(kind) ? text : [])).join(" "), context).wish ??
    undefined;

  const time = timeIn("detail", "ask");
  const topic = runOf(clauses, "topic");
  const trailing = topic && !time ? trailingTime(folded.slice(topic.start, topic.end), context) : undefined;
  const remark = runOf(
    clauses.filter(({ start }) => !topic || start < topic.start || start >= topic.end),
    "other",
  );
  const unreadable = mentions.find(({ contact }) => !contact);
  return {
    contacts: mentions.flatMap(({ contact }) => contact ?? []),
    unreadable: unreadable && cut(unreadable.start, unreadable.end),
    name: stated?.name ?? (signed && cut(signed.start, signed.end)),
    topic: topic && cut(topic.start, trailing ? topic.start + trailing.index : topic.end),
    remark: remark && cut(remark.start, remark.end),
    time: time ?? trailing?.wish,
    mentionedTime: timeIn("other"),
    rulesOutTime: clauses.some(({ rulesOutTime }) => rulesOutTime),
    asks: clauses.some(({ kind }) => kind === "ask"),
    corrects: isCorrection(whole),
    isQuestion: isQuestion(whole),
  };
}

function contactMentions(message: string, folded: string, context: SaidContext): ContactMention[] {
  const { settings, locale, expectsContact } = context;
  const id = expectsContact && WECHAT_ALONE.exec(folded)?.[1];
  if (id) return [{ contact: `wechat:${id}`, start: 0, end: message.length }];
  const mentions = locateUsableContacts(message, { settings, locale });
  // In "not 020 7946 0958, it's 020 7946 0959" the first is marked as read, and the second is the one that counts.
  const isRuledOut = (start: number): boolean => /(?:\bnot|instead of|不是)\s*$/.test(folded.slice(0, start));
  return mentions.sort((one, other) => Number(isRuledOut(one.start)) - Number(isRuledOut(other.start)));
}

/** The first clause of this kind, with the plain clauses that carry on from it. */
function runOf(clauses: Clause[], kind: Clause["kind"]): { start: number; end: number } | undefined {
  const first = clauses.find((clause) => clause.kind === kind);
  if (!first) return undefined;
  let { end } = first;
  for (const next of clauses.slice(clauses.indexOf(first) + 1)) {
    if (next.kind !== "other" || next.start > end + 3) break;
    end = next.end;
  }
  return { start: first.start, end };
}

/** "About a logo tomorrow at 3" ends with the time to call; "about my wedding on 5 June" does not. */
function trailingTime(topic: string, context: SaidContext): { wish: TimeWish; index: number } | undefined {
  const { wish, rest } = readTime(topic, { ...context, expectsTime: false });
  const index = rest.search(new RegExp(String.raw`(?: (?:on|at|in the|sometime))* ?${TIME_MARK}`));
  if (!wish || index <= 0 || wishesAppointment(topic)) return undefined;
  const isFarDay = wish.days && !wish.range && wish.days.first > addDays(dayIn(context.timeZone, context.now), 1);
  const after = rest.slice(index).replace(/给我.*|联系我/, "");
  return isFiller(after) && !isFarDay ? { wish, index } : undefined;
}
