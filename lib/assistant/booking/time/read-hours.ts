import { MARKS, overwrite, type Scan, take, TIME_MARK } from "../scan";
import { type Clock, CLOCK, type DayHalf, isPlainlyTime, minutesOf, readClock } from "./read-clock";
import type { ClockRange, TimeWish } from "./time-wish";

export const WORKING_DAY: ClockRange = { from: 9 * 60, to: 18 * 60 };
const EXACT_MINUTES = 30;
const OPEN_ENDED_MINUTES = 120;

const PARTS_OF_DAY: [RegExp, from: number, to: number, DayHalf][] = [
  [/凌晨|半夜/, 0, 6, "am"],
  [/\bearly morning\b|\bfirst thing\b|一大?早|清晨/, 8, 10, "am"],
  [/\blate morning\b/, 11, 12, "am"],
  [/(?<!good )\bmornings?\b|\bbefore (?:lunch|noon)\b|(?:上午|早上|早晨)(?!好[,!。 ])|(?<=[\uE001])早/, 9, 12, "am"],
  [/\bearly afternoon\b|\bafter lunch\b|午饭后/, 13, 15, "pm"],
  [/\blate afternoon\b|\bend of (?:the )?day\b|下班前/, 16, 18, "pm"],
  [/\blunch ?(?:time|break)?\b|中午(?!好[,!。 ])|午休/, 12, 14, "noon"],
  [/(?<!good )\bafternoons?\b|(?:下午|午后)(?!好[,!。 ])/, 13, 18, "pm"],
  [/\bearly evening\b|傍晚/, 17, 19, "pm"],
  [
    /(?<!good )\b(?:evening|night)s?\b|\bafter work\b|(?:晚上|晚间|夜里)(?!好[,!。 ])|下班[以之]?后|(?<=[\uE001])晚/,
    18,
    21,
    "pm",
  ],
  [
    /\b(?:daytime|all day|during the day|(?:office|business|working) hours)\b|白天|全天|(?:上班|工作)时间/,
    9,
    18,
    "noon",
  ],
];

const GAP = String.raw`(?: |${TIME_MARK})*`;
const BETWEEN = new RegExp(
  String.raw`(\bbetween |\bfrom )?(${CLOCK})${GAP}(?:[-–—~]|to|and|until|till?|or|到|至)${GAP}(${CLOCK})(之间)?`,
  "g",
);
const AFTER = new RegExp(
  String.raw`\b(?:not before|not until|after|from) (${CLOCK})(?: onwards?)?|(${CLOCK}) ?(?:[以之过]?后|onwards?|or later)`,
  "g",
);
const BEFORE = new RegExp(
  String.raw`\b(?:not after|no later than|before|by|until|till) (${CLOCK})|(${CLOCK}) ?(?:[以之]?前|or earlier)`,
  "g",
);
const AT = new RegExp(
  String.raw`(\b(?:at|around|about|make (?:it|that)|say|to) |@ ?)?(${CLOCK})(?:-?ish\b| sharp\b|左右)?`,
  "g",
);
const WHOLE_CLOCK = new RegExp(`^${CLOCK}$`);
const DAY_BEFORE = new RegExp(`${TIME_MARK}[ ,]*$`);
const DAY_AFTER = new RegExp(`^ *(?:(?:in the|on|at) )?${TIME_MARK}`);
/** What may follow a bare number that is an hour: "at 3 please", and not "at 3 locations". */
const AFTER_AN_HOUR =
  /^\s*(?:$|[^\p{L}\d\s%]|(?:on|in|at|or|and|but|if|is|to|for|about|would|works?|please|then|instead|onwards?|thanks|ok|okay|my|not|this|next)\b)/u;

/** The hours of a day. `usualHalf` is that of the time being corrected; `expected` lets "3" alone be a time. */
export function readHours(scan: Scan, expected: boolean, usualHalf?: DayHalf): TimeWish | null {
  const parts = PARTS_OF_DAY.flatMap((part) => {
    const found = take(scan, part[0], MARKS.part);
    return found ? { part, index: found.index } : [];
  });
  const [, from = 0, to = 0, half] = parts.sort((one, other) => one.index - other.index)[0]?.part ?? [];
  const clocks = (pattern: RegExp): Clock[] => takeClocks(scan, pattern, expected);
  const [start, end] = clocks(BETWEEN);
  const [[after], [before], [at]] = [clocks(AFTER), clocks(BEFORE), clocks(AT)];
  const given = [start, end, after, before, at].filter((clock) => clock !== undefined);
  if (given.some(({ hour, minute }) => hour > 24 || minute > 59)) return { impossible: true };

  const minutes = (clock: Clock): number =>
    minutesOf(clock, half ?? (clock.hour <= 9 && !clock.is24Hour ? usualHalf : undefined));
  const [opens, closes] = start ? [start, end] : [after, before];
  if (opens && closes) return { range: between(opens, closes, minutes) };
  if (opens) {
    const until = half ? to * 60 : WORKING_DAY.to;
    return {
      range: { from: minutes(opens), to: until > minutes(opens) + 30 ? until : minutes(opens) + OPEN_ENDED_MINUTES },
    };
  }
  if (closes) {
    const since = half ? from * 60 : WORKING_DAY.from;
    return {
      range: { from: since < minutes(closes) ? since : minutes(closes) - OPEN_ENDED_MINUTES, to: minutes(closes) },
    };
  }
  if (at) return { range: { from: minutes(at), to: minutes(at) + EXACT_MINUTES, exact: true } };
  return half ? { range: { from: from * 60, to: to * 60 } } : null;
}

/** The times in the first match that is about the clock, and not about some other number. */
function takeClocks(scan: Scan, pattern: RegExp, expected: boolean): Clock[] {
  for (const match of scan.text.matchAll(pattern)) {
    const written = match.slice(1).filter((group) => group && WHOLE_CLOCK.test(group));
    const end = match.index + match[0].length;
    const [before, after] = [scan.text.slice(Math.max(0, match.index - 10), match.index), scan.text.slice(end)];
    const besideDay = DAY_BEFORE.test(before) || DAY_AFTER.test(after);
    const hasLeadIn = !match[0].startsWith(written[0] ?? "");
    const isTime = written.some(isPlainlyTime) || ((hasLeadIn || besideDay || expected) && AFTER_AN_HOUR.test(after));
    if (!isTime || (written[0] === "一点" && !besideDay && before.trim() !== "")) continue;
    scan.text = overwrite(scan.text, match.index, end, MARKS.time);
    return written.map(readClock);
  }
  return [];
}

/** In "2 to 4pm" and "11 to 1" the one end tells which half of the day the other is in. */
function between(start: Clock, end: Clock, minutes: (clock: Clock) => number): ClockRange {
  const HALF_DAY = 12 * 60;
  const onDial = ({ hour, minute }: Clock): number => (hour % 12) * 60 + minute;
  const isSettled = (clock: Clock): boolean => clock.half !== undefined || clock.is24Hour;
  if (isSettled(end) && !isSettled(start) && onDial(start) < minutesOf(end)) {
    const to = minutesOf(end);
    return { from: onDial(start) + (onDial(start) + HALF_DAY < to ? HALF_DAY : 0), to };
  }
  const from = minutes(start);
  let to = isSettled(end) ? minutesOf(end) : onDial(end);
  while (to <= from) to += isSettled(end) ? 2 * HALF_DAY : HALF_DAY;
  return { from, to };
}
