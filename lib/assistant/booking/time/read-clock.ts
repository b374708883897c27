const ENGLISH = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const CHINESE = "零一二三四五六七八九";

/** "One" is an hour only where one is due, and not in "the correct one". */
const ONE = String.raw`(?<=(?:^|[^a-z ]) *|\b(?:at|to|it|in|past|half|and|say|after|before|around|about|by|until|from|between) )one`;
export const ENGLISH_NUMBER = String.raw`\b(?:${ONE}|${ENGLISH.slice(2).join("|")})\b`;
export const NUMBER = String.raw`(?:\d\d?|[〇两十${CHINESE}]{1,3})`;

const FORMS = [
  String.raw`(?:12 )?\b(noon|midday|midnight)\b`,
  String.raw`(${NUMBER}) ?(?:点钟?|时(?!间))(半|[一三]刻|${NUMBER}(?![\d点])分?)?[整多]?`,
  String.raw`(half (?:past )?|(?:a )?quarter (?:past|to) )?(\d\d??|${ENGLISH_NUMBER})(?:[:.h]?(\d\d)(?::\d\d)?| (thirty|fifteen|forty[ -]five))?(?!\d)(?: ?o'? ?clock)?(?: ?([ap])\.?m\b\.?)?`,
].join("|");
const WHOLE = new RegExp(`^(?:${FORMS})$`);

/** One time of day, with no groups of its own, to build larger patterns from. */
export const CLOCK = String.raw`(?<![\d:$£€¥#])(?:${FORMS.replace(/\((?!\?)/g, "(?:")})`;

const MINUTES: Record<string, number> = { 半: 30, 一刻: 15, 三刻: 45, thirty: 30, fifteen: 15, forty: 45 };

/** Minutes past midnight, in each half of the day that it may be in: "3" has two readings and "3pm" one. */
export function readClock(written: string): number[] {
  const [, named, hanHour, hanMinute, before = "", figure = hanHour ?? "", digits, word, half] =
    WHOLE.exec(written) ?? [];
  if (named) return [named === "midnight" ? 1440 : 720];
  const after = hanMinute?.replace("分", "") ?? word?.replace(/.five/, "") ?? digits ?? "0";
  const [hour, minute] = [readNumber(figure), MINUTES[after] ?? readNumber(after)];
  if (hour > 24 || minute > 59) return [];
  const lead = /half/.test(before) ? 30 : /past/.test(before) ? 15 : before ? -15 : 0;
  const onDial = [hour % 12, (hour % 12) + 12];
  const hours =
    hour > 12 ? [hour] : half ? onDial.slice(half === "a" ? 0 : 1).slice(0, 1) : /^0/.test(figure) ? [hour] : onDial;
  return hours.map((one) => one * 60 + minute + lead);
}

export function readNumber(written: string): number {
  if (/^\d+$/.test(written)) return Number(written);
  if (ENGLISH.includes(written)) return ENGLISH.indexOf(written);
  const digit = (text: string): number => Math.max(0, CHINESE.indexOf(text[0] ?? "零"));
  const [tens = "", units] = written
    .replaceAll("两", "二")
    .replace(/^[零〇]/, "")
    .split("十");
  return units === undefined ? digit(tens) : (digit(tens) || 1) * 10 + digit(units);
}
