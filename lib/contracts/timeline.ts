import { z } from "zod";
import { attached } from "./attachments";
import { bookingSource, bookingStatus } from "./bookings";
import { reply } from "./chat";
import { DOORS } from "./doors";
import { instant } from "./fields";
import { listQuery } from "./list";
import { personQuery } from "./people";

export const timelineQuery = listQuery.extend({
  ...personQuery.shape,
  chats: z.stringbool().optional().describe("False leaves chat messages out."),
});
export type TimelineQuery = z.output<typeof timelineQuery>;

const written = { id: z.string(), at: instant, text: z.string().describe("Exactly as its writer wrote it.") };

const timelineMessage = z.object({
  ...written,
  ...attached.shape,
  type: z.literal("message"),
  role: z.enum(["visitor", "assistant", "staff"]),
  conversationId: z.string(),
  door: z.enum(DOORS).nullable().describe("The service that the chat came through. Null for the website."),
  kind: reply.shape.kind.nullable(),
  links: reply.shape.links,
  authorName: z.string().nullable(),
});
export type TimelineMessage = z.output<typeof timelineMessage>;

const timelineBooking = z.object({
  ...written,
  type: z.literal("booking"),
  source: bookingSource,
  status: bookingStatus,
  name: z.string().nullable(),
  startsAt: instant.nullable(),
  endsAt: instant.nullable(),
  timeZone: z.string(),
  conversationId: z.string().nullable(),
  firstFollowUpAt: instant.nullable(),
});
export type TimelineBooking = z.output<typeof timelineBooking>;

const timelineLead = z.object({
  ...written,
  type: z.literal("lead"),
  name: z.string().nullable(),
  conversationId: z.string().nullable(),
  bookingId: z.string().nullable(),
  joinedTo: z.string().nullable().describe("The booking or later message that it waits with."),
  handledAt: instant.nullable(),
});
export type TimelineLead = z.output<typeof timelineLead>;

const timelineFollowUp = z.object({
  ...written,
  type: z.literal("follow_up"),
  authorName: z.string(),
  bookingId: z.string(),
  requestedAt: instant.describe("When its booking came in."),
});
export type TimelineFollowUp = z.output<typeof timelineFollowUp>;

export const timelineItem = z.discriminatedUnion("type", [
  timelineMessage,
  timelineBooking,
  timelineLead,
  timelineFollowUp,
]);
export type TimelineItem = z.output<typeof timelineItem>;
