import { ASKS, hintsAtTime, isFiller, isShort, wishesAppointment } from "./phrases";
import type { SaidContext } from "./read-said";
import { foldInPlace, TIME } from "./scan";
import type { Clause } from "./split-clauses";
import { ENGLISH_NUMBER } from "./time/read-clock";
import { readTime } from "./time/read-time";
import { PARTS, type TimeWish } from "@/lib/bookings/time-wish";

/** Words after the time that say what the call is for. */
const PURPOSE = new RegExp(String.raw`\b(?:to|for|with|and|as) (?!${ENGLISH_NUMBER})[^\d${TIME}]*$`);

/** A clause that asks over and over is read as one. */
const MOST_PIECES = 6;

/** The time for the call, if every word about it was understood. Otherwise the wish is `unclear`. */
export function timeIn(clauses: Clause[], context: SaidContext): TimeWish | undefined {
  const picked = foldInPlace(context.picked ?? "");
  // A model may vouch that the rest of a clause is beside the point, unless code finds more on the time there.
  const vouched = clauses.find(
    ({ text, wish, rest }) =>
      picked &&
      text.includes(picked) &&
      !hintsAtTime(rest) &&
      !/\d/.test(rest) &&
      JSON.stringify(wish) === JSON.stringify(readTime(picked, context).wish),
  );
  const words = clauses.flatMap((clause) =>
    clause === vouched && clause.kind !== "topic" ? picked : timeWords(clause, context),
  );
  const { wish, rest } = readTime(words.join(" "), context);
  const doubts = [
    ...(isFiller(rest) ? [] : [wish]),
    ...clauses.flatMap(({ ruledOut }) => (ruledOut && !avoids(wish, ruledOut) ? ruledOut : [])),
    ...clauses.flatMap((clause) => (clause !== vouched && bearsOn(wish, clause, context) ? [clause.wish] : [])),
  ];
  if (doubts.length === 0) return wish ?? undefined;
  const unclear = PARTS.filter((part) => doubts.some((doubt) => doubt?.[part]));
  const sure = PARTS.filter((part) => !unclear.includes(part)).map((part) => [part, wish?.[part]]);
  return { ...Object.fromEntries(sure), zone: wish?.zone, unclear };
}

/** In a request for a call, the words on its far side from the time say who is to call, or why. */
function timeWords({ kind, text }: Clause, context: SaidContext): string[] {
  if (kind !== "ask") return kind === "detail" || kind === "trailing" ? [text] : [];
  const pieces = text.split(ASKS).filter((piece) => piece.trim());
  if (pieces.length > MOST_PIECES) return [text];
  return pieces.flatMap((piece) => {
    const { wish, rest } = readTime(piece, context);
    return hintsAtTime(rest) ? piece : wish ? piece.slice(0, PURPOSE.exec(rest)?.index) : [];
  });
}

function avoids(wish: TimeWish | null, { days, range }: TimeWish): boolean {
  const [day, hours] = [wish?.days, wish?.range];
  if (days && day && ((day.last ?? day.first) < days.first || day.first > (days.last ?? days.first))) return true;
  if (!range || !hours) return Boolean(wish) && !days && !range;
  return range.exact && hours.exact ? hours.from !== range.from : hours.to <= range.from || hours.from >= range.to;
}

/** "I work until 5" bears on "tomorrow". "My wedding is on 5 June" does not, and little does on "tomorrow at 3". */
function bearsOn(given: TimeWish | null, { kind, text, wish, rest }: Clause, context: SaidContext): boolean {
  const { asked, earlier, expectsTime, picked } = context;
  if (kind === "topic") return Boolean(given?.days && !given.range && wish?.range && !wish.days);
  if (kind !== "other" || !(given || expectsTime || (earlier && wish?.range)) || wishesAppointment(text)) return false;
  const hints = hintsAtTime(rest);
  if (wish?.zone || (hints && (isShort(text) || (!given && asked === "time")))) return true;
  if (!wish || given?.soon || (given?.range?.exact && (given.days || picked))) return false;
  return Boolean(wish.range || hints || expectsTime);
}
