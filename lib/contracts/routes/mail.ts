import { z } from "zod";
import { requiredText } from "../fields";
import { LIMITS } from "../limits";
import { mailedReply, requestMail, resumedChat, resumeRequest } from "../mail";
import { mailbox, mailboxRequest, signInTest } from "../mail-account";
import type { RouteSpec, RouteSpecs } from "./route-spec";

const write = {
  access: "owner",
  idempotent: true,
  body: z.strictObject({ text: requiredText(LIMITS.chatCharacters) }),
  response: mailedReply,
  status: 201,
  errors: ["conflict"],
} satisfies Partial<RouteSpec>;

export const mailRoutes = {
  "GET /api/admin/mailbox": { summary: "Read the mailbox, less its password", access: "admin", response: mailbox },
  "PUT /api/admin/mailbox": {
    summary: "Set the mailbox that visitors' answers are read from",
    access: "admin",
    body: mailboxRequest,
    response: mailbox,
  },
  "DELETE /api/admin/mailbox": { summary: "Stop reading the mailbox", access: "admin" },
  "POST /api/admin/mailbox/test": { summary: "Sign in to the mailbox", access: "admin", response: signInTest },
  "GET /api/admin/leads/[id]/mail": {
    summary: "Say whether a message's sender can be emailed, and how the last mail fared",
    access: "owner",
    response: requestMail,
  },
  "POST /api/admin/leads/[id]/mail": { summary: "Email a message's sender, and mark it handled", ...write },
  "GET /api/admin/bookings/[id]/mail": {
    summary: "Say whether a booking's contact can be emailed, and how the last mail fared",
    access: "owner",
    response: requestMail,
  },
  "POST /api/admin/bookings/[id]/mail": { summary: "Email a booking's contact, and mark it contacted", ...write },
  "POST /api/resumed-chats": {
    summary: "Trade a mailed link for a token that opens the mailed replies onward",
    access: "public",
    rateLimit: "token",
    body: resumeRequest,
    response: resumedChat,
    status: 201,
    errors: ["not_found"],
  },
  "GET /api/mail-stops/[token]": {
    summary: "Go to the page that stops mail. It changes nothing",
    access: "public",
    produces: "text/html",
  },
  "POST /api/mail-stops/[token]": {
    summary: "Stop mail to an address, in one click (RFC 8058)",
    access: "public",
    errors: ["not_found"],
  },
  "DELETE /api/mail-stops/[token]": {
    summary: "Allow mail to an address again",
    access: "public",
    errors: ["not_found"],
  },
} satisfies RouteSpecs;
