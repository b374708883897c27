import { z } from "zod";
import { LOCALES } from "@/lib/i18n/locale";
import { id, instant, problem, requiredText, text } from "./fields";
import { LIMITS } from "./limits";
import { listQuery } from "./list";

export const contactField = requiredText(300).describe("An email, a phone number or wechat:ID.");

export const honeypot = z
  .string()
  .refine((value) => value === "", problem("Leave this field empty.", "此项请留空。"))
  .nullish()
  .describe("A trap for form-filling robots: forms hide it, and it must stay empty.");

export const leadInput = z.strictObject({
  contact: contactField,
  message: requiredText(LIMITS.leadCharacters),
  name: text(LIMITS.nameCharacters).nullish(),
  conversationId: id.nullish().describe("A conversation of this visitor's own. It needs their token."),
  website: honeypot,
});
export type LeadInput = z.output<typeof leadInput>;

export const leadReceipt = z.object({ lead: z.object({ id: z.string() }) });
export type LeadReceipt = z.output<typeof leadReceipt>;

export const lead = z.object({
  id: z.string(),
  name: z.string().nullable(),
  contact: z.string(),
  message: z.string(),
  conversationId: z.string().nullable(),
  bookingId: z.string().nullable().describe("Set on a wish to change or cancel that booking."),
  handledAt: instant.nullable(),
  createdAt: instant,
});
export type Lead = z.output<typeof lead>;

/** A download is a plain link, which cannot carry the console's language in a header. */
export const downloadQuery = z.object({ lang: z.enum(LOCALES).optional() });

export const leadPatch = z.strictObject({ handled: z.boolean() });

export const leadFilter = z.object({
  id: id.optional(),
  status: z.enum(["open", "handled"]).optional(),
  search: text(200).optional().describe("Part of a name or message, or any spelling of a contact."),
});
export type LeadFilter = z.output<typeof leadFilter>;

export const leadListQuery = listQuery.extend(leadFilter.shape);
export type LeadListQuery = z.output<typeof leadListQuery>;
