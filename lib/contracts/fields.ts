import { z } from "zod";
import type { Text } from "./locale";

/** The second argument of `refine`, for a message in both languages. */
export function problem(en: string, zh: string): { error: string; params: { text: Text } } {
  return { error: en, params: { text: { en, zh } } };
}

/** Trimmed, and possibly empty. The limit counts characters as people do: an emoji is one. */
export function text(maxCharacters: number): z.ZodString {
  const limit = maxCharacters.toLocaleString("en");
  return z
    .string()
    .trim()
    .refine(
      (value) => value.length <= maxCharacters || [...value].length <= maxCharacters,
      problem(`Use ${limit} characters at most.`, `最多 ${limit} 个字符。`),
    )
    .meta({ maxLength: maxCharacters });
}

export function requiredText(maxCharacters: number): z.ZodString {
  return text(maxCharacters)
    .refine((value) => value !== "", problem("This cannot be empty.", "此项不能为空。"))
    .meta({ minLength: 1, maxLength: maxCharacters });
}

export const id = z.string().min(1).max(200);

export const instant = z.iso.datetime({ offset: true });

export const timeZone = z
  .string()
  .trim()
  .max(100)
  .refine(isTimeZone, problem("Use a time zone name such as Europe/London.", "请使用时区名称，例如 Asia/Shanghai。"));

export const NOT_A_WEB_ADDRESS: Text = {
  en: "Use an address that starts with https:// or http://.",
  zh: "请填写以 https:// 或 http:// 开头的网址。",
};
const notAWebAddress = problem(NOT_A_WEB_ADDRESS.en, NOT_A_WEB_ADDRESS.zh);

export const webAddress = z
  .string()
  .trim()
  .max(2_000)
  .refine((value) => /^https?:\/\/\S/i.test(value) && URL.canParse(value), notAWebAddress);

export const webAddressOrEmpty = z
  .string()
  .trim()
  .refine((value) => value === "" || webAddress.safeParse(value).success, notAWebAddress);

const knownZones = new Set<string>();

function isTimeZone(name: string): boolean {
  // Building a formatter is the only test there is, and too slow to repeat on every chat message.
  if (knownZones.has(name.toLowerCase())) return true;
  try {
    new Intl.DateTimeFormat("en", { timeZone: name });
    knownZones.add(name.toLowerCase());
    return true;
  } catch {
    return false;
  }
}
