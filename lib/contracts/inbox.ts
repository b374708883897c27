import { z } from "zod";
import { chatMessage } from "./chat";
import { id, instant, requiredText, text } from "./fields";
import { contactField } from "./form-fields";
import { LIMITS } from "./limits";
import { listQuery } from "./list";
import { mailReach } from "./mail";
import { outgoingState } from "./outbox";
import { presence } from "./presence";
import { HANDOFF_REASONS } from "./trace";

export const inboxQuery = listQuery.extend({
  view: z.enum(["all", "waiting", "held", "mine"]).default("all"),
  q: text(200).optional().describe("Words of any message, part of a name or contact, or a visitor's code."),
});
export type InboxQuery = z.output<typeof inboxQuery>;

export const assignee = z.object({ id: z.string(), name: z.string() });
export type Assignee = z.output<typeof assignee>;

export const assignment = z.strictObject({
  conversationIds: z.array(id).min(1).max(LIMITS.pageItems),
  userId: id.nullable().describe("Null frees them."),
});
export type Assignment = z.output<typeof assignment>;

const conversation = z.object({
  id: z.string(),
  visitorId: z.string(),
  name: z.string().nullable(),
  contact: z.string().nullable().describe("The one that this browser gave last, or else one that it is tied to."),
  waitingSince: instant.nullable().describe("Null once a booking or a message has taken the wait over."),
  takenOverBy: z.string().nullable().describe("Set while staff hold the conversation."),
  lastMessageAt: instant,
  door: z.string().nullable().describe("The type of the connection that it came through. Null for the website."),
  presence,
  assignee: assignee.nullable(),
});

export const inboxItem = conversation.extend({
  opening: z.string(),
  lastWords: z.string().describe("The start of the visitor's latest message."),
  messageWaitsSince: instant.nullable().describe("Set while a message that was left in it waits."),
  urgent: z.boolean().describe("It holds an emergency that is still open, and so stands first."),
  inBurst: z.boolean().describe("It waits as part of a burst, and so stands among those that do not."),
  undelivered: z.boolean().describe("It ends in a reply that could not be sent, or that the visitor cannot see."),
});
export type InboxItem = z.output<typeof inboxItem>;

const request = z.object({ id: z.string(), text: z.string(), createdAt: instant, open: z.boolean() });

const requestWait = z.object({ type: z.enum(["booking", "lead"]), id: z.string(), since: instant });
export type RequestWait = z.output<typeof requestWait>;

export const conversationDetail = conversation.extend({
  contacts: z.array(z.string()),
  playground: z.boolean(),
  presentAt: instant.nullable().describe("When the chat was last on the visitor's screen."),
  mail: mailReach.describe("Where a reply that is not seen would be emailed, or why it would not be."),
  pageUrl: z.string().nullable(),
  timeZone: z.string().nullable(),
  createdAt: instant,
  handoffReasons: z.array(z.enum(HANDOFF_REASONS)).describe("Of the handoffs that are still open."),
  bookings: z.array(request),
  leads: z.array(request),
  waitsAs: z.array(requestWait).describe("Its bookings and messages that are on the waiting list."),
});
export type ConversationDetail = z.output<typeof conversationDetail>;

const [fromVisitor, fromStaff, fromAssistant] = chatMessage.options;
const progress = {
  seenAt: instant.optional().describe("When a reply of staff's was first on the visitor's screen."),
  outgoing: outgoingState.optional(),
};

export const deskMessage = z.discriminatedUnion("role", [
  fromVisitor,
  fromStaff.extend(progress),
  fromAssistant.extend(progress),
]);
export type DeskMessage = z.output<typeof deskMessage>;

export const chatContact = z.strictObject({ contact: contactField });

export const staffReply = z.strictObject({ text: requiredText(LIMITS.chatCharacters) });
