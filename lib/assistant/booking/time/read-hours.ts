import { overwrite, type Scan, spanOf, take, TIME } from "../scan";
import { CLOCK, readClock } from "./read-clock";
import { type TimeWish, WORKING_DAY } from "@/lib/bookings/time-wish";

const PARTS_OF_DAY: [RegExp, from: number, to: number][] = [
  [/凌晨/, 0, 6],
  [/\bearly morning\b|\bfirst thing\b|一大?早|清晨/, 8, 10],
  [/\blate morning\b/, 11, 12],
  [/\bmornings?\b|\bbefore (?:lunch|noon)\b|上午|早[上晨]|(?<=\uE001)早(?!一?[点些])/, 9, 12],
  [/\bearly afternoon\b|\bafter lunch\b|午饭后/, 13, 15],
  [/\blate afternoon\b|\bend of (?:the )?day\b|下班前/, 16, 18],
  [/\blunch ?(?:time|break)?\b|中午|午休/, 12, 14],
  [/\bafternoons?\b|下午|午后/, 13, 18],
  [/\bearly evening\b|傍晚/, 17, 19],
  [/\b(?:evening|night)s?\b|\bafter work\b|晚[上间]|夜里|下班[以之]?后|(?<=\uE001)晚(?!一?[点些])/, 18, 21],
  [/\b(?:daytime|all day|during the day|(?:office|business|working) hours)\b|白天|全天|(?:上班|工作)时间/, 9, 18],
];

const GREETING = /\bgood (?:morning|afternoon|evening)\b|(?:[上中下]午|[早晚]上)好(?![吗不])/g;
const GAP = `[ ${TIME}]*`;
const [BETWEEN, AFTER, BEFORE, AT] = [
  String.raw`(?:\bbetween |\bfrom |从)?(?!(?<!(?:from|between) )(?:five|ten) to)(${CLOCK})${GAP}(?:[-–—~]|to|and|until|till?|到|至)${GAP}(${CLOCK})(?:之间)?`,
  String.raw`\b(?:not before|not until|after|from) (${CLOCK})(?: onwards?)?|(${CLOCK}) ?(?:[以之过]?后|onwards?|or later)`,
  String.raw`\b(?:not after|no later than|before|by|until|till) (${CLOCK})|(${CLOCK}) ?(?:[以之]?前|or earlier)`,
  String.raw`(?:\b(?:at|around|about|make (?:it|that)|say|to) |@ ?)?(${CLOCK})(?:-?ish\b| sharp\b|左右)?`,
].map((source) => new RegExp(source, "g")) as [RegExp, RegExp, RegExp, RegExp];
/** A time without help from the words around it. 一点 is more often "a little". */
const PLAIN = /:|[ap]\.?m|clock|(?<!^一)点|点.|时|noon|midday|midnight|half|quarter/;
/** What may follow a bare number that is an hour: "at 3 please", and not "at 3 locations". */
const AFTER_AN_HOUR =
  /^\s*(?:$|[^\p{L}\d\s%]|(?:on|in|at|or|and|but|if|is|to|for|about|would|works?|please|then|instead|thanks|ok|okay|my|not|this|next)\b|吧)/u;

/** The hours of a day. `expected` lets "3" alone be a time, and `earlier` is the start that is being corrected. */
export function readHours(scan: Scan, expected: boolean, earlier?: number): TimeWish | null {
  scan.text = scan.text.replace(GREETING, (words) => " ".repeat(words.length));
  const parts = PARTS_OF_DAY.flatMap(([pattern, from, to]) => {
    const found = [take(scan, pattern), take(scan, pattern)][0];
    return found ? { from: from * 60, to: to * 60, index: found.index } : [];
  }).sort((one, other) => one.index - other.index);
  const [part] = parts;
  const clocks = (pattern: RegExp): number[][] => takeClocks(scan, pattern, expected);
  const [start = clocks(AFTER)[0], end = clocks(BEFORE)[0]] = clocks(BETWEEN);
  const [at] = start || end ? [] : clocks(AT);
  if ([start, end, at].some((readings) => readings?.length === 0)) return { impossible: true };
  if (parts.length > (start && end ? 2 : 1)) return { unclear: ["range"] };

  const pick = (readings: number[]): number => likeliest(readings, part, earlier);
  const day = part ?? WORKING_DAY;
  if (start && end) return between(start, end, pick);
  if (start) return { range: { from: pick(start), to: day.to > pick(start) + 30 ? day.to : pick(start) + 120 } };
  if (end) return { range: { from: day.from < pick(end) ? day.from : pick(end) - 120, to: pick(end) } };
  if (at) return { range: { from: pick(at), to: pick(at) + 30, exact: true } };
  return part ? { range: { from: part.from, to: part.to } } : null;
}

/** The reading nearest to the part of the day named, else one near the time corrected, else one from 8 am to 7 pm. */
function likeliest([am = 0, pm = am]: number[], part?: typeof WORKING_DAY, earlier?: number): number {
  const readings = [am, pm, am + 1440];
  if (am === pm) return am;
  if (part) return readings.find((one) => Math.abs(one - (part.from + part.to) / 2) < 360) ?? pm;
  const near = readings.find((one) => earlier !== undefined && Math.abs(one - earlier) <= 240 && one >= 360);
  return near ?? (am < 480 ? pm : am);
}

/** In "2 to 4pm" and "11 to 1" the one end tells which half of the day the other is in. "5 to 3" is no window. */
function between(start: number[], end: number[], pick: (readings: number[]) => number): TimeWish {
  const from = (end.length === 1 ? start.findLast((one) => one < end[0]!) : undefined) ?? pick(start);
  const to = end.find((one) => one > from) ?? end[0]! + 1440;
  return to > 1500 && end.length > 1 ? { unclear: ["range"] } : { range: { from, to } };
}

/** The times in the first match that is about the clock, and not about some other number. */
function takeClocks(scan: Scan, pattern: RegExp, expected: boolean): number[][] {
  for (const match of scan.text.matchAll(pattern)) {
    const written = match.slice(1).filter(Boolean);
    const span = spanOf(match);
    const [before, after] = [scan.text.slice(0, span.start), scan.text.slice(span.end)];
    const besideDay = /\uE001[ ,]*$/.test(before.slice(-10)) || /^ *(?:(?:in the|on|at) )?\uE001/.test(after);
    const isDue = expected || besideDay || !match[0].startsWith(written[0]!);
    const isLittle = written[0] === "一点" && !besideDay && !/(?:^|[成到])$/.test(before.trim());
    if (isLittle || !(written.some((one) => PLAIN.test(one)) || (isDue && AFTER_AN_HOUR.test(after)))) continue;
    scan.text = overwrite(scan.text, span, TIME);
    return written.map(readClock);
  }
  return [];
}
