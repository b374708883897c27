import { z } from "zod";
import { bookingReceipt, bookingRequest, draftEdit } from "../bookings";
import { chatRequest, chatResponse, draftCard, feedbackRequest, transcript, transcriptQuery } from "../chat";
import { leadInput, leadReceipt } from "../leads";
import { presenceReport } from "../presence";
import { widgetConfig, widgetQuery } from "../widget";
import type { RouteSpecs } from "./route-spec";

export const visitorRoutes = {
  "POST /api/bookings": {
    summary: "Ask for a call-back. A draft that was already used answers 200 with its booking",
    access: "visitor-optional",
    idempotent: true,
    rateLimit: "booking",
    body: bookingRequest,
    status: 201,
    response: bookingReceipt,
    errors: ["not_found", "booking_closed", "draft_expired", "conflict"],
  },
  "POST /api/chat": {
    summary: "Send a message and get the reply, as JSON or as a stream of events",
    access: "visitor",
    body: chatRequest,
    response: chatResponse,
    rateLimit: "chat",
    errors: ["not_found"],
  },
  "GET /api/conversations/[id]/messages": {
    summary: "List the messages of one of this visitor's conversations, oldest first",
    access: "visitor",
    query: transcriptQuery,
    response: transcript,
    errors: ["not_found"],
  },
  "PUT /api/conversations/[id]/presence": {
    summary: "Say whether the chat is on the visitor's screen, and which of staff's replies have been",
    access: "visitor",
    rateLimit: "action",
    body: presenceReport,
    errors: ["not_found"],
  },
  "DELETE /api/conversations/[id]/turn": {
    summary: "Stop the reply being worked on",
    access: "visitor",
    rateLimit: "action",
    errors: ["not_found"],
  },
  "PATCH /api/drafts/[id]": {
    summary: "Correct a draft that has not been sent",
    access: "visitor",
    rateLimit: "action",
    body: draftEdit,
    response: z.object({ draft: draftCard }),
    errors: ["not_found", "conflict", "booking_closed", "draft_expired"],
  },
  "POST /api/drafts/[id]/renewal": {
    summary: "Give an expired draft ten more minutes",
    access: "visitor",
    rateLimit: "action",
    response: z.object({ draft: draftCard }),
    errors: ["not_found", "conflict", "booking_closed", "draft_expired"],
  },
  "GET /api/health": {
    summary: "Check that the server can answer",
    access: "public",
    response: z.object({ status: z.literal("ok") }),
  },
  "POST /api/leads": {
    summary: "Leave a message",
    access: "visitor-optional",
    idempotent: true,
    rateLimit: "lead",
    body: leadInput,
    status: 201,
    response: leadReceipt,
    errors: ["not_found", "conflict"],
  },
  "PUT /api/messages/[id]/feedback": {
    summary: "Rate a reply, or take the rating back",
    access: "visitor",
    body: feedbackRequest,
    response: feedbackRequest,
    rateLimit: "action",
    errors: ["not_found"],
  },
  "POST /api/visitors": {
    summary: "Get a token for one browser",
    access: "public",
    rateLimit: "token",
    body: z.strictObject({}),
    status: 201,
    response: z.object({ token: z.string() }),
  },
  "GET /api/widget": {
    summary: "Read the widget's name and opening lines",
    access: "public",
    query: widgetQuery,
    response: widgetConfig,
  },
} satisfies RouteSpecs;
