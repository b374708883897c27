import { chatMessage, messagesQuery } from "../chat";
import { chatContact, conversationDetail, inboxItem, inboxQuery, staffReply } from "../inbox";
import { listQuery, pageOf } from "../list";
import { trace } from "../trace";
import { waitingCounts, waitingItem } from "../waiting";
import type { RouteSpecs } from "./route-spec";

export const inboxRoutes = {
  "GET /api/admin/conversations": {
    summary: "List conversations, waiting ones first",
    access: "owner",
    query: inboxQuery,
    response: pageOf(inboxItem),
  },
  "GET /api/admin/conversations/[id]": {
    summary: "Read a conversation's state, visitor and requests",
    access: "owner",
    response: conversationDetail,
  },
  "PUT /api/admin/conversations/[id]/contacts": {
    summary: "Put this browser's chats on a contact's timeline",
    access: "owner",
    body: chatContact,
    response: chatContact,
    errors: ["conflict"],
  },
  "DELETE /api/admin/conversations/[id]/contacts": {
    summary: "Take this browser's chats off a contact's timeline",
    access: "owner",
    query: chatContact,
  },
  "GET /api/admin/conversations/[id]/messages": {
    summary: "Read a transcript, oldest first",
    access: "owner",
    query: messagesQuery,
    response: pageOf(chatMessage),
  },
  "POST /api/admin/conversations/[id]/messages": {
    summary: "Reply, and take the conversation over",
    access: "owner",
    idempotent: true,
    body: staffReply,
    response: chatMessage,
    status: 201,
  },
  "DELETE /api/admin/conversations/[id]/takeover": {
    summary: "Hand a conversation back to the assistant",
    access: "owner",
  },
  "DELETE /api/admin/conversations/[id]/waiting": {
    summary: "Mark a conversation's handoffs and messages handled, unless they wait with a booking",
    access: "owner",
  },
  "GET /api/admin/messages/[id]/trace": {
    summary: "Read the steps behind a reply",
    access: "owner",
    response: trace,
    errors: ["not_found"],
  },
  "GET /api/admin/waiting": {
    summary: "List who is still waiting, longest first",
    access: "owner",
    query: listQuery,
    response: pageOf(waitingItem),
  },
  "GET /api/admin/waiting/counts": { summary: "Count who is still waiting", access: "owner", response: waitingCounts },
} satisfies RouteSpecs;
