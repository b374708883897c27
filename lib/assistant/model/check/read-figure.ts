import { UNITS } from "./data/units";
import { groupsOf } from "./lexicon";
import { NUMERAL, valueOf } from "./numerals";

const UNIT_OF = new Map(groupsOf(UNITS).flatMap(([unit, ...words]) => words.map((word) => [word, unit])));
const UNIT = anyOf([...UNIT_OF.keys()]);
const CURRENCY = anyOf([...UNIT_OF.keys()].filter((word) => /\p{Sc}|gbp|usd|eur$|rmb|cny/u.test(word)));

const AMOUNT = new RegExp(
  `(?<sign>(?<![^ (])[-−](?=\\d))?(?<share>百分之)?(?:(?<currency>${CURRENCY}) ?)?(?<rank>第 ?)?(?<number>${NUMERAL})` +
    `(?:[ -]?(?<unit>${UNIT})s?|(?= ?(?:-|–|~|to|or|到|至|或) ?${NUMERAL}[ -]?(?<rangeUnit>${UNIT}))|)`,
  "y",
);
const ONE_SPAN = /an? (?<unit>minute|hour|day|week|month|year)\b/y;
const MERIDIEM = "[ap](?:m\\b|\\.m\\b\\.?)";
const CLOCKS = [
  new RegExp(`(?<hour>\\d{1,2}|${NUMERAL})(?:[:.](?<minute>\\d\\d))? ?(?<half>${MERIDIEM})`, "y"),
  new RegExp(
    `(?<half>凌晨|早上|上午|中午|下午|傍晚|晚上)? ?(?<hour>\\d{1,2}|[一二两三四五六七八九十]{1,3})` +
      `(?::(?<minute>\\d\\d)| ?[点时](?!间)钟?(?: ?(?<spoken>半|${NUMERAL}(?= ?分))(?: ?分)?)?)`,
    "y",
  ),
];

export type ReadFigure = { key: string; length: number };

/** The figure that starts at this place in folded text, with its unit. */
export function readFigure(text: string, at: number): ReadFigure | undefined {
  for (const clock of CLOCKS) {
    const time = matchAt(clock, text, at);
    if (time?.groups) return { key: `clock.time ${timeOf(time.groups)}`, length: time[0].length };
  }
  const match = matchAt(ONE_SPAN, text, at) ?? matchAt(AMOUNT, text, at);
  if (!match?.groups) return undefined;
  const { sign, share, rank, currency, number = "1", unit, rangeUnit } = match.groups;
  const value = (sign ? "-" : "") + valueOf(number);
  const units = new Set([share && "%", currency, unit ?? rangeUnit].flatMap((word) => UNIT_OF.get(word ?? "") ?? []));
  const name = [...units].join("+");
  const { length } = match[0];
  if (/^(?:19|20)\d\d$/.test(value) && /^(?:span.year)?$/.test(name)) return { key: `year.of ${value}`, length };
  if (rank || /(?:st|[^a]nd|rd|th)$/.test(number)) return { key: `rank.${name || "nth"} ${value}`, length };
  // English writes a date's day with no unit.
  return { key: `${name || "count.plain"} ${value}`, length };
}

function timeOf({ hour = "0", minute, spoken, half = "" }: Record<string, string | undefined>): string {
  const given = Number(valueOf(hour));
  const isLate = /^p|下午|傍晚|晚上/.test(half) || (half === "中午" && given < 3);
  const hours = isLate && given < 12 ? given + 12 : half.startsWith("a") && given === 12 ? 0 : given;
  const minutes = minute ?? (spoken === "半" ? "30" : valueOf(spoken ?? "0"));
  return `${hours}:${minutes.padStart(2, "0")}`;
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function anyOf(words: string[]): string {
  const longestFirst = words.toSorted((one, other) => other.length - one.length);
  return longestFirst
    .map((word) => word.replace("$", "\\$").replace(/[a-z]$/, `$&(?=${word.length > 1 ? "s?" : ""}(?![a-z]))`))
    .join("|");
}
