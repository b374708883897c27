import { languageTag, type Locale } from "@/lib/contracts/locale";

type Moment = string | Date | null | undefined;

/** "Thursday 17 December 2026, 09:00–09:30", with the date spelled out and without the zone's name. */
export function formatWindow(startsAt: Moment, endsAt: Moment, timeZone: string, locale: Locale): string {
  if (!startsAt) return locale === "zh" ? "任何时间" : "Any time";
  const write = (moment: string | Date, options: Intl.DateTimeFormatOptions): string =>
    new Date(moment).toLocaleString(languageTag(locale), { timeZone, ...options });
  const day = (moment: string | Date): string => write(moment, { dateStyle: "full" }).replace(",", "");
  const clock = (moment: string | Date): string => write(moment, { timeStyle: "short", hourCycle: "h23" });
  const full = (moment: string | Date): string => `${day(moment)}${locale === "zh" ? " " : ", "}${clock(moment)}`;
  if (!endsAt) return full(startsAt);
  return day(startsAt) === day(endsAt) ? `${full(startsAt)}–${clock(endsAt)}` : `${full(startsAt)} – ${full(endsAt)}`;
}

/** "Australian Eastern Time", "中国标准时间". */
export function zoneName(timeZone: string, locale: Locale): string {
  const parts = new Intl.DateTimeFormat(languageTag(locale), { timeZone, timeZoneName: "longGeneric" }).formatToParts();
  const name = parts.find(({ type }) => type === "timeZoneName")?.value ?? timeZone;
  return /^GMT(?:\+00:00)?$/.test(name) ? "UTC" : name;
}

/** For text that is read away from any clock: a reply or a notification. */
export function formatWindowWithZone(startsAt: Moment, endsAt: Moment, timeZone: string, locale: Locale): string {
  const window = formatWindow(startsAt, endsAt, timeZone, locale);
  if (!startsAt) return window;
  return locale === "zh" ? `${window}（${zoneName(timeZone, locale)}）` : `${window} (${zoneName(timeZone, locale)})`;
}
