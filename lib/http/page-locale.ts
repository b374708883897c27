import "server-only";
import { cookies, headers } from "next/headers";
import { type Locale, LOCALE_COOKIE, localeOf } from "@/lib/contracts/locale";

/** A link's `?lang=`, else the reader's own choice, else their browser's language. */
export async function pageLocale(): Promise<Locale> {
  const requestHeaders = await headers();
  const asked = new URLSearchParams(requestHeaders.get("x-frontdesk-path")?.split("?")[1]).get("lang");
  return localeOf(asked ?? (await cookies()).get(LOCALE_COOKIE)?.value ?? requestHeaders.get("accept-language"));
}
