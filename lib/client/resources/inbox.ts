import { caller } from "../caller";
import { listHook, resourceHook } from "../read-hooks";

export const useInbox = listHook("GET /api/admin/conversations");

export const useConversation = resourceHook("GET /api/admin/conversations/[id]");
export const handBack = caller("DELETE /api/admin/conversations/[id]/takeover");
export const markHandled = caller("DELETE /api/admin/conversations/[id]/waiting");
export const attachContact = caller("PUT /api/admin/conversations/[id]/contacts");
export const detachContact = caller("DELETE /api/admin/conversations/[id]/contacts");

export const useTranscript = listHook("GET /api/admin/conversations/[id]/messages");
export const replyAsStaff = caller("POST /api/admin/conversations/[id]/messages");

export const useTrace = resourceHook("GET /api/admin/messages/[id]/trace");

export const useWaiting = listHook("GET /api/admin/waiting");
export const useWaitingCounts = resourceHook("GET /api/admin/waiting/counts");
