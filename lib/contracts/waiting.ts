import { z } from "zod";
import { instant } from "./fields";
import { RANK } from "./ranks";

/** Counting stops here, so that a long backlog costs no more to show than a short one. */
export const MOST_COUNTED = 100;
export const MOST_IN_BURST = 10_000;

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
  rank: z.enum(RANK).describe("0 an emergency, 1 with a contact, 2 anonymous, 3 past its sender's share, 4 a burst."),
  burst: z.int().describe("For a burst, how many anonymous handoffs the row stands for; it shows the first. Else 0."),
  overdue: z.boolean().describe("It has waited past remindAfterMinutes."),
});
export type WaitingItem = z.output<typeof waitingItem>;

const tally = z.object({
  waiting: z.number().describe(`Counted up to ${MOST_COUNTED}.`),
  overdue: z.number(),
});

export const waitingCounts = z.object({ booking: tally, lead: tally, handoff: tally });
export type WaitingCounts = z.output<typeof waitingCounts>;
