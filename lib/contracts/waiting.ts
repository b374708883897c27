import { z } from "zod";
import { instant } from "./fields";

/** Counting stops here, so that a long backlog costs no more to show than a short one. */
export const MOST_COUNTED = 100;

export const waitingItem = z.object({
  type: z.enum(["booking", "lead", "handoff"]).describe("A wait that holds several is listed as what it grew into."),
  id: z.string().describe("Of the booking, the lead or, for a handoff, the conversation."),
  name: z.string().nullable(),
  contact: z.string().nullable(),
  visitorId: z.string().nullable(),
  text: z.string().describe("The start of the visitor's words."),
  since: instant.describe("When its first part came in."),
  unconfirmed: z.boolean().describe("It holds a call-back request that the visitor never confirmed."),
  urgent: z.boolean().describe("It holds an emergency, and so stands first."),
  overdue: z.boolean().describe("It has waited past remindAfterMinutes."),
});
export type WaitingItem = z.output<typeof waitingItem>;

const tally = z.object({
  waiting: z.number().describe(`Counted up to ${MOST_COUNTED}.`),
  overdue: z.number(),
});

export const waitingCounts = z.object({ booking: tally, lead: tally, handoff: tally });
export type WaitingCounts = z.output<typeof waitingCounts>;
