import { UNITS } from "./data/units";
import { groupsOf } from "./lexicon";
import { NUMERAL, valueOf } from "./numerals";
import type { Read } from "./token";

type Groups = Partial<Record<string, string>>;

const UNIT_OF = new Map(groupsOf(UNITS).flatMap(([unit, ...words]) => words.map((word) => [word, unit])));
const UNIT = anyOf([...UNIT_OF.keys()]);
const CURRENCY = anyOf([...UNIT_OF.keys()].filter((word) => /\p{Sc}|gbp|usd|eur$|rmb|cny/u.test(word)));

const AMOUNT = new RegExp(
  `(?<sign>(?<![^ (])[-−](?=\\d))?(?<share>百分之)?(?:(?<currency>${CURRENCY}) ?)?(?<rank>第 ?)?(?<number>${NUMERAL})` +
    `(?:[ -]?(?<unit>${UNIT})s?|(?= ?(?:-|–|~|to|or|到|至|或) ?${NUMERAL}[ -]?(?<rangeUnit>${UNIT}))|)`,
  "y",
);
const ONE_SPAN = /an? (?<unit>minute|hour|day|week|month|year)\b/y;
const CLOCKS = [
  new RegExp(`(?<hour>\\d{1,2}|${NUMERAL})(?:[:.](?<minute>\\d\\d))? ?(?<half>[ap](?:m\\b|\\.m\\b\\.?))`, "y"),
  new RegExp(
    `(?<half>凌晨|早上|上午|中午|下午|傍晚|晚上)? ?(?<hour>\\d{1,2}|[一二两三四五六七八九十]{1,3})` +
      `(?::(?<minute>\\d\\d)| ?[点时](?!间)钟?(?: ?(?<spoken>半|${NUMERAL}(?= ?分))(?: ?分)?)?)`,
    "y",
  ),
];

/** The figure that starts at this place in folded text, with its unit. */
export function readFigure(text: string, at: number): Read | undefined {
  const clock = CLOCKS.map((pattern) => matchAt(pattern, text, at)).find(Boolean);
  const match = clock ?? matchAt(ONE_SPAN, text, at) ?? matchAt(AMOUNT, text, at);
  if (!match?.groups) return undefined;
  return { token: { type: "figure", key: (clock ? timeOf : amountOf)(match.groups) }, length: match[0].length };
}

function amountOf({ sign, share, rank, currency, number = "1", unit, rangeUnit }: Groups): string {
  const value = (sign ? "-" : "") + valueOf(number);
  const units = new Set([share && "%", currency, unit ?? rangeUnit].flatMap((word) => UNIT_OF.get(word ?? "") ?? []));
  const name = [...units].join("+");
  if (/^(?:19|20)\d\d$/.test(value) && /^(?:span.year)?$/.test(name)) return `year.of ${value}`;
  if (rank || /(?:st|[^a]nd|rd|th)$/.test(number)) return `rank.${name || "nth"} ${value}`;
  return `${name || "count.plain"} ${value}`;
}

function timeOf({ hour = "0", minute, spoken, half = "" }: Groups): string {
  const given = Number(valueOf(hour));
  const isLate = /^p|下午|傍晚|晚上/.test(half) || (half === "中午" && given < 3);
  const hours = isLate && given < 12 ? given + 12 : half.startsWith("a") && given === 12 ? 0 : given;
  const minutes = minute ?? (spoken === "半" ? "30" : valueOf(spoken ?? "0"));
  return `clock.time ${hours}:${minutes.padStart(2, "0")}`;
}

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function anyOf(words: string[]): string {
  return words
    .toSorted((one, other) => other.length - one.length)
    .map((word) => word.replace("$", "\\$").replace(/[a-z]$/, `$&(?=${word.length > 1 ? "s?" : ""}(?![a-z]))`))
    .join("|");
}
