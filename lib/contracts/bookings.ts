import { z } from "zod";
import { id, instant, problem, requiredText, text, timeZone } from "./fields";
import { contactField, honeypot } from "./form-fields";
import { lead } from "./leads";
import { LIMITS } from "./limits";
import { listQuery } from "./list";

export const bookingStatus = z.enum(["new", "contacted", "closed", "spam"]);
export type BookingStatus = z.output<typeof bookingStatus>;

export const bookingSource = z.enum(["form", "assistant"]);

const moment = instant.refine((value) => value < "3000", problem("Check the year.", "请检查年份。"));

/** The one schema of a booking, whether it comes from the form, a card or a typed confirmation. */
export const bookingInput = z.strictObject({
  contact: contactField,
  topic: requiredText(LIMITS.topicCharacters),
  name: text(LIMITS.nameCharacters).nullish(),
  startsAt: moment.nullish().describe("Left out, it means any time."),
  endsAt: moment.nullish(),
  timeZone: timeZone.nullish().describe("The visitor's."),
  draftId: id.nullish().describe("A draft of this visitor's own. It needs their token."),
  website: honeypot,
});
type BookingInput = z.output<typeof bookingInput>;

const unchecked = z.string().nullish();
const { properties, required } = z.toJSONSchema(bookingInput, { io: "input" });

/** What the route lets through. Values wait for the gate, because a used draft or closed booking is answered first. */
export const bookingRequest = z
  .strictObject({
    contact: unchecked,
    topic: unchecked,
    name: unchecked,
    startsAt: unchecked,
    endsAt: unchecked,
    timeZone: unchecked,
    draftId: id.nullish(),
    website: unchecked,
  } satisfies Record<keyof BookingInput, z.ZodType>)
  .meta({ properties, required });
export type BookingRequest = z.output<typeof bookingRequest>;

/** Only what is given changes. A window without a start is any time. */
export const draftEdit = bookingInput
  .pick({ name: true, contact: true, topic: true })
  .extend({ window: bookingInput.pick({ startsAt: true, endsAt: true }) })
  .partial();
export type DraftEdit = z.output<typeof draftEdit>;

export const bookingReceipt = z.object({ booking: z.object({ id: z.string(), source: bookingSource }) });
export type BookingReceipt = z.output<typeof bookingReceipt>;

const callBack = {
  id: z.string(),
  name: z.string().nullable(),
  contact: z.string(),
  topic: z.string(),
  startsAt: instant.nullable(),
  endsAt: instant.nullable(),
  timeZone: z.string(),
  createdAt: instant,
};

export const booking = z.object({
  ...callBack,
  source: bookingSource,
  status: bookingStatus,
  conversationId: z.string().nullable(),
  openLeads: z.number().describe("Wishes to change or cancel it that are not handled yet."),
});
export type Booking = z.output<typeof booking>;

export const followUpInput = z.strictObject({ text: requiredText(LIMITS.leadCharacters) });

export const followUp = z.object({ id: z.string(), text: z.string(), authorName: z.string(), createdAt: instant });
export type FollowUp = z.output<typeof followUp>;

export const bookingDetail = booking.extend({ followUps: z.array(followUp), leads: z.array(lead) });
export type BookingDetail = z.output<typeof bookingDetail>;

export const bookingPatch = z.strictObject({ status: bookingStatus });

export const bookingFilter = z.object({
  status: bookingStatus.optional(),
  source: bookingSource.optional(),
  search: text(200).optional().describe("Part of a name or topic, any spelling of a contact, or a visitor's code."),
});
export type BookingFilter = z.output<typeof bookingFilter>;

export const bookingListQuery = listQuery.extend(bookingFilter.shape);
export type BookingListQuery = z.output<typeof bookingListQuery>;

export const pendingDraft = z.object({ ...callBack, conversationId: z.string(), expiresAt: instant });
export type PendingDraft = z.output<typeof pendingDraft>;

export type OpenWindow = { startsAt: string; endsAt: string };

/** All that the public form is told of the settings. */
export type FormFacts = { isOpen: boolean; contactDetails: string; openWindows: OpenWindow[] };
