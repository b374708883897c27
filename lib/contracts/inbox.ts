import { z } from "zod";
import { instant, requiredText, text } from "./fields";
import { contactField } from "./form-fields";
import { LIMITS } from "./limits";
import { listQuery } from "./list";
import { HANDOFF_REASONS } from "./trace";

export const inboxQuery = listQuery.extend({
  view: z.enum(["all", "waiting", "held"]).default("all"),
  q: text(200).optional().describe("Words of any message, part of a name or contact, or a visitor's code."),
});
export type InboxQuery = z.output<typeof inboxQuery>;

const conversation = z.object({
  id: z.string(),
  visitorId: z.string(),
  name: z.string().nullable(),
  contact: z.string().nullable().describe("The one that this browser gave last, or else one that it is tied to."),
  waitingSince: instant.nullable().describe("Null once a booking or a message has taken the wait over."),
  takenOverBy: z.string().nullable().describe("Set while staff hold the conversation."),
  lastMessageAt: instant,
});

export const inboxItem = conversation.extend({
  opening: z.string(),
  lastWords: z.string().describe("The start of the visitor's latest message."),
});
export type InboxItem = z.output<typeof inboxItem>;

const request = z.object({ id: z.string(), text: z.string(), createdAt: instant, open: z.boolean() });

const requestWait = z.object({ type: z.enum(["booking", "lead"]), id: z.string(), since: instant });
export type RequestWait = z.output<typeof requestWait>;

export const conversationDetail = conversation.extend({
  contacts: z.array(z.string()),
  playground: z.boolean(),
  pageUrl: z.string().nullable(),
  timeZone: z.string().nullable(),
  createdAt: instant,
  handoffReasons: z.array(z.enum(HANDOFF_REASONS)).describe("Of the handoffs that are still open."),
  bookings: z.array(request),
  leads: z.array(request),
  waitsAs: z.array(requestWait).describe("Its bookings and messages that are on the waiting list."),
});
export type ConversationDetail = z.output<typeof conversationDetail>;

export const chatContact = z.strictObject({ contact: contactField });

export const staffReply = z.strictObject({ text: requiredText(LIMITS.chatCharacters) });
