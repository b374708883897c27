import { z } from "zod";
import { id, instant } from "./fields";
import { personQuery } from "./people";
import { deskSettings } from "./settings/desk";

export const privacyRequest = z.strictObject({
  ...personQuery.shape,
  browsers: z.array(id).max(5_000).describe("The visitorId of each browser whose chats it covers."),
});
export type PrivacyRequest = z.output<typeof privacyRequest>;

const chat = z.object({ id: z.string(), opening: z.string(), at: instant });

const browser = z.object({
  visitorId: z.string(),
  name: z.string().nullable(),
  otherContacts: z.array(z.string()),
  conversations: z.number(),
  latest: chat.nullable(),
  onTimeline: z.boolean().describe("False if the contact only stands in its chats."),
  holding: z.array(chat).describe("Its chats in which the contact stands, latest first."),
});
export type Browser = z.output<typeof browser>;

export const holdings = z.object({
  contact: z.string().nullable(),
  bookings: z.number(),
  leads: z.number(),
  browsers: z.array(browser),
});
export type Holdings = z.output<typeof holdings>;

export const erasure = z.object({ bookings: z.number(), leads: z.number(), conversations: z.number() });
export type Erasure = z.output<typeof erasure>;

/** Counting stops here, so that it is quick on any database. */
export const MOST_COUNTED = 10_000;

export const expiringQuery = z.object({ days: z.coerce.number().pipe(deskSettings.retentionDays.unwrap()) });

export const expiring = z.object({ conversations: z.int(), bookings: z.int(), leads: z.int() });
export type Expiring = z.infer<typeof expiring>;
