import { languageTag, type Locale } from "@/lib/contracts/locale";

const formats: Partial<Record<Locale, Intl.DateTimeFormat>> = {};

/** A page's own day, which is the same wherever it is read. */
export function formatDay(date: string, locale: Locale): string {
  formats[locale] ??= new Intl.DateTimeFormat(languageTag(locale), { dateStyle: "long", timeZone: "UTC" });
  return formats[locale].format(new Date(date));
}
