import { chatMessage, messagesQuery } from "../chat";
import { handling, handlingRequest } from "../handling";
import {
  assignee,
  assignment,
  chatContact,
  conversationDetail,
  deskMessage,
  inboxItem,
  inboxQuery,
  staffReply,
} from "../inbox";
import { listQuery, pageOf } from "../list";
import { savedReply, savedReplyInput } from "../saved-replies";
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
    response: pageOf(deskMessage),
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
  "POST /api/admin/handlings": {
    summary: "Mark conversations and messages left handled, in a way that can be undone",
    access: "owner",
    idempotent: true,
    body: handlingRequest,
    response: handling,
    status: 201,
  },
  "DELETE /api/admin/handlings/[id]": { summary: "Undo a handling: its waits come back as they were", access: "owner" },
  "GET /api/admin/assignees": {
    summary: "List who a conversation can be assigned to",
    access: "owner",
    query: listQuery,
    response: pageOf(assignee),
  },
  "PUT /api/admin/assignments": {
    summary: "Assign conversations to a member of the team, or free them",
    access: "owner",
    body: assignment,
    errors: ["not_found"],
  },
  "GET /api/admin/saved-replies": {
    summary: "List saved replies, newest first",
    access: "owner",
    query: listQuery,
    response: pageOf(savedReply),
  },
  "POST /api/admin/saved-replies": {
    summary: "Save a reply",
    access: "owner",
    idempotent: true,
    body: savedReplyInput,
    response: savedReply,
    status: 201,
    errors: ["conflict"],
  },
  "PUT /api/admin/saved-replies/[id]": {
    summary: "Change a saved reply",
    access: "owner",
    body: savedReplyInput,
    response: savedReply,
  },
  "DELETE /api/admin/saved-replies/[id]": { summary: "Delete a saved reply", access: "owner" },
  "GET /api/admin/messages/[id]/trace": {
    summary: "Read the steps behind a reply",
    access: "owner",
    response: trace,
    errors: ["not_found"],
  },
  "GET /api/admin/waiting": {
    summary: "List who is still waiting, by rank and then longest first",
    access: "owner",
    query: listQuery,
    response: pageOf(waitingItem),
  },
  "DELETE /api/admin/waiting/burst": { summary: "Mark a burst of anonymous handoffs handled", access: "owner" },
  "GET /api/admin/waiting/counts": { summary: "Count who is still waiting", access: "owner", response: waitingCounts },
} satisfies RouteSpecs;
