import { z } from "zod";
import { id, instant, requiredText, text } from "./fields";
import { contactField, honeypot } from "./form-fields";
import { LIMITS } from "./limits";
import { listQuery } from "./list";

export const leadInput = z.strictObject({
  contact: contactField,
  message: requiredText(LIMITS.leadCharacters),
  name: text(LIMITS.nameCharacters).nullish(),
  conversationId: id.nullish().describe("A conversation of this visitor's own. It needs their token."),
  website: honeypot,
  amends: id
    .nullish()
    .describe("The Idempotency-Key of a booking or message that this one corrects, sent with the same token or none."),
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
  joinedTo: z.string().nullable().describe("The booking or later message that it waits with."),
  handledAt: instant.nullable(),
  createdAt: instant,
});
export type Lead = z.output<typeof lead>;

export const leadPatch = z.strictObject({ handled: z.boolean() });

export const leadFilter = z.object({
  id: id.optional(),
  joinedTo: id.optional().describe("Those that wait with this booking or message."),
  status: z.enum(["open", "handled"]).optional(),
  search: text(200).optional().describe("Part of a name or message, any spelling of a contact, or a visitor's code."),
});
export type LeadFilter = z.output<typeof leadFilter>;

export const leadListQuery = listQuery.extend(leadFilter.shape);
export type LeadListQuery = z.output<typeof leadListQuery>;
