import { z } from "zod";

export const MOST_DAYS = 732;

/** The upper bounds of all but the last band of time to first follow-up. */
export const FOLLOW_UP_BAND_HOURS = [1, 4, 24, 72] as const;

export const insightsQuery = z.object({
  from: z.iso.date().optional().describe("The first day, in the site's zone. Without it, `days` decides."),
  to: z.iso.date().optional().describe("The last day. Today by default."),
  days: z.coerce.number().int().min(1).max(MOST_DAYS).default(30),
});
export type InsightsQuery = z.output<typeof insightsQuery>;

const day = z.object({
  day: z.iso.date(),
  answers: z.number(),
  stops: z.number(),
  handoffs: z.number(),
  tokens: z.number(),
});

const funnel = z.object({
  bookings: z.number(),
  followedUp: z.number(),
  dealtWith: z.number().describe("Those with a follow-up, or a status other than new."),
  medianMinutes: z.number().nullable().describe("From booking to first follow-up."),
  bands: z.array(z.number()).describe(`First follow-ups within ${FOLLOW_UP_BAND_HOURS.join(", ")} hours, and later.`),
});
export type Funnel = z.output<typeof funnel>;

const outcomes = z
  .object({ request: z.number(), waiting: z.number(), staff: z.number(), helpful: z.number(), left: z.number() })
  .describe("Each conversation counts under the first that fits.");
export type Outcomes = z.output<typeof outcomes>;

export const sample = z
  .object({ right: z.number(), marked: z.number(), unmarked: z.number() })
  .describe("The answers that were drawn at random for review, and how staff marked them.");

const topics = z.object({
  of: z.number().describe("How many of the period's latest questions were counted."),
  questions: z.array(z.object({ question: z.string(), asked: z.number(), answered: z.number() })),
  pages: z.array(z.object({ title: z.string(), answers: z.number() })),
});

export const insights = z.object({
  from: z.iso.date(),
  to: z.iso.date(),
  days: z.array(day),
  conversations: z.number(),
  outcomes,
  assistant: funnel,
  form: funnel,
  feedback: z.object({ up: z.number(), down: z.number() }),
  sample,
  topics,
});
export type Insights = z.output<typeof insights>;
