import { getCountries, isSupportedCountry } from "libphonenumber-js/min";

type LocaleWithZones = Intl.Locale & { getTimeZones?: () => string[] | undefined };

/** The zone says more than the language does: browsers everywhere are set to en-US. */
export function guessPhoneRegion(timeZone: string, language: string): string {
  const byZone = getCountries().find((region) =>
    (new Intl.Locale("und", { region }) as LocaleWithZones).getTimeZones?.()?.includes(timeZone),
  );
  const byLanguage = new Intl.Locale(language).maximize().region ?? "";
  return byZone ?? (isSupportedCountry(byLanguage) ? byLanguage : "US");
}
