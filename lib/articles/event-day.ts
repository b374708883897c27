import type { PageSigns } from "./standing";

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const MONTH =
  "(?<name>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\\b\\.?";
const DAY = "\\b(?:\\d\\d? ?[-–] ?)?(?<day>\\d\\d?)(?:st|nd|rd|th)?\\b";
const YEAR = "(?:,? (?<year>20\\d\\d))?";
const DAY_FORMS = [
  /(?<year>20\d\d)[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)/g,
  /(?:(?<year>20\d\d) ?年 ?)?(?<month>\d\d?) ?月 ?(?:\d\d? ?日? ?[-–—~至] ?)?(?<day>\d\d?) ?[日号]/g,
  new RegExp(`${DAY} (?:of )?${MONTH}${YEAR}`, "gi"),
  new RegExp(`\\b${MONTH} ${DAY}${YEAR}`, "gi"),
];
/** A weekly class, or a venue's page on weddings, has no day to be over. */
const ONGOING =
  /\b(every (other )?(\w+day|week|month)|(each|every|the) month|weekly|monthly|hire|weddings|parties|corporate)\b|每周|每月|租赁|承办/i;
const OPENING_CHARACTERS = 1_500;

/** An event's last day. A page is often dated when it was announced, so the days that it names come first. */
export function lastDayOf({ url, title, date, markup }: PageSigns, body: string): string | undefined {
  if (markup?.lastDay) return markup.lastDay;
  const pageDay = date?.slice(0, 10);
  const name = `${title} ${url?.replace(/^\w+:\/\/[^/]*/, "") ?? ""}`;
  const opening = `${name}\n${body.slice(0, OPENING_CHARACTERS).replace(/[*_]/g, "")}`;
  const year = name
    .match(/(?<!\d)20\d\d(?!\d)/g)
    ?.sort()
    .pop();
  const isDatedThatYear = !year || pageDay?.startsWith(year);
  const from = isDatedThatYear ? pageDay : `${year}-01-01`;
  const named = DAY_FORMS.flatMap((form) => [...opening.matchAll(form)].flatMap(({ groups }) => dayOf(groups, from)));
  if (!year && ONGOING.test(named.length > 0 ? name : opening)) return undefined;
  if (named.length === 0) return isDatedThatYear ? pageDay : `${year}-12-31`;
  return [...named, ...(pageDay && isDatedThatYear ? [pageDay] : [])].sort().pop();
}

/** With no year, a day is in the page's own year, or in the next if that would put it half a year before the page. */
function dayOf(
  { year, month, name, day }: Record<string, string | undefined> = {},
  from: string | undefined,
): string[] {
  const monthIndex = name ? MONTHS.indexOf(name.slice(0, 3).toLowerCase()) : Number(month) - 1;
  const isNextYear = Number(from?.slice(5, 7)) - 1 - monthIndex > 6;
  const time = Date.UTC(year ? Number(year) : Number(from?.slice(0, 4)) + Number(isNextYear), monthIndex, Number(day));
  return new Date(time).getUTCMonth() === monthIndex ? [new Date(time).toISOString().slice(0, 10)] : [];
}
