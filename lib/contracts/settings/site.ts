import { z } from "zod";
import { problem, requiredText, text, timeZone } from "../fields";
import { LOCALES } from "../locale";

export const siteFact = z.strictObject({ label: requiredText(200), value: requiredText(2_000) });
export type SiteFact = z.output<typeof siteFact>;

/** A pasted page address, or a bare host, stands for its origin. */
const origin = z
  .string()
  .trim()
  .max(2_000)
  .overwrite((given) => URL.parse(given.includes("://") ? given : `https://${given}`)?.origin ?? given)
  .refine(
    (value) => /^https?:\/\/[\w.:[\]-]+$/.test(value) && URL.canParse(value),
    problem("Use a site's address, such as https://www.example.com.", "请填写网站地址，例如 https://www.example.com。"),
  );

export const phoneRegion = z
  .string()
  .trim()
  .toUpperCase()
  .refine(
    (code) => /^[A-Z]{2}$/.test(code),
    problem("Use a two-letter country code such as GB.", "请使用两位国家代码，例如 CN。"),
  );

export const siteSettings = {
  siteName: text(200),
  /** Shown on stops and handoffs. */
  contactDetails: text(1_000),
  urgentLine: text(1_000),
  emergencyLine: text(1_000).describe(
    "Said first to a message about danger. Empty: to call the local emergency number.",
  ),
  siteFacts: z.array(siteFact).max(200),
  timeZone,
  phoneRegion,
  /** The language of notifications. */
  staffLocale: z.enum(LOCALES),
  allowedOrigins: z
    .array(origin)
    .max(200)
    .overwrite((origins) => [...new Set(origins)]),
};
