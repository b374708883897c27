export const LOCALES = ["en", "zh"] as const;
export type Locale = (typeof LOCALES)[number];

/** One string in each language. */
export type Text = Record<Locale, string>;

export const LOCALE_COOKIE = "frontdesk.locale";

/** Takes a language tag or an Accept-Language header. */
export function localeOf(tags: string | null | undefined): Locale {
  return /(?:^|,)\s*(en|zh)(?![a-z])/i.exec(tags ?? "")?.[1]?.toLowerCase() === "zh" ? "zh" : "en";
}

export function languageTag(locale: Locale): string {
  return locale === "zh" ? "zh-CN" : "en-GB";
}

/** A Han character carries about as much as three letters do. */
export function localeOfText(text: string): Locale {
  const sample = text.slice(0, 2000);
  const han = sample.match(/\p{Script=Han}/gu)?.length ?? 0;
  const letters = sample.match(/[a-z]/gi)?.length ?? 0;
  return han > 0 && han * 6 >= letters ? "zh" : "en";
}
