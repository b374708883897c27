import { z } from "zod";
import { instant } from "./fields";
import { outgoingState } from "./outbox";

export const RESUME_LINK_DAYS = 7;

export const mailReach = z.object({
  address: z.string().nullable(),
  blockedBy: z.enum(["no_address", "no_server", "stopped"]).nullable().describe("Null when mail can be sent."),
});
export type MailReach = z.output<typeof mailReach>;

export const requestMail = mailReach.extend({
  conversationId: z.string().nullable().describe("Where the mail and its answers stand, once there is any."),
  last: outgoingState.extend({ createdAt: instant }).nullable().describe("How the latest mail has fared."),
});
export type RequestMail = z.output<typeof requestMail>;

export const mailedReply = z.object({ conversationId: z.string(), messageId: z.string() });
export type MailedReply = z.output<typeof mailedReply>;

export const resumeRequest = z.strictObject({ link: z.string().max(200).describe("What follows # in the link.") });

export const resumedChat = z.object({ token: z.string(), conversationId: z.string() });
export type ResumedChat = z.output<typeof resumedChat>;
