import { type CountryCode, parsePhoneNumberFromString } from "libphonenumber-js/max";
import type { Locale } from "@/lib/contracts/locale";

/** Ranges kept for films and manuals. No network routes them, but people trying the product type them. */
const FICTIONAL = /^\+(?:1555\d{7}|1[2-9]\d\d555\d{4}|44(?:7700900|1632960|1\d\d4960|2079460)\d{3})$/;
const MAINLAND_MOBILE = /^(?:86)?(1[3-9]\d{9})$/;

/** E.164, or null. `locale` is the writer's: in Chinese, a mainland mobile needs no country code on any site. */
export function readPhone(typed: string, phoneRegion: string, locale?: Locale): string | null {
  if (!/^[(\s]*\+?[\d\s()./\p{Pd}]{5,40}$/u.test(typed)) return null;
  const digits = typed.replace(/\D/g, "");
  if (typed.includes("+")) return international(digits);
  const national = parsePhoneNumberFromString(digits, phoneRegion as CountryCode);
  if (national?.isValid()) return national.number;
  const mainland = locale === "zh" && MAINLAND_MOBILE.exec(digits);
  if (mainland) return `+86${mainland[1]}`;
  if (national && FICTIONAL.test(national.number)) return national.number;
  return digits.startsWith("00") ? international(digits.slice(2)) : null;
}

/** With a country code the length is enough, so a range newer than the library's tables still has a way in. */
function international(digits: string): string | null {
  const phone = parsePhoneNumberFromString(`+${digits}`);
  return phone?.isPossible() ? phone.number : null;
}
