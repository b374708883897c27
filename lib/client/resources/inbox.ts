import { caller } from "../caller";
import { listHook, resourceHook } from "../read-hooks";

export const useInbox = listHook("GET /api/admin/conversations");

export const useConversation = resourceHook("GET /api/admin/conversations/[id]");
export const handBack = caller("DELETE /api/admin/conversations/[id]/takeover");
export const attachContact = caller("PUT /api/admin/conversations/[id]/contacts");
export const detachContact = caller("DELETE /api/admin/conversations/[id]/contacts");

export const useTranscript = listHook("GET /api/admin/conversations/[id]/messages");
export const replyAsStaff = caller("POST /api/admin/conversations/[id]/messages");

export const markAllHandled = caller("POST /api/admin/handlings");
export const undoHandling = caller("DELETE /api/admin/handlings/[id]");

export const useAssignees = listHook("GET /api/admin/assignees");
export const assign = caller("PUT /api/admin/assignments");

export const useSavedReplies = listHook("GET /api/admin/saved-replies");
export const addSavedReply = caller("POST /api/admin/saved-replies");
export const changeSavedReply = caller("PUT /api/admin/saved-replies/[id]");
export const deleteSavedReply = caller("DELETE /api/admin/saved-replies/[id]");

export const useTrace = resourceHook("GET /api/admin/messages/[id]/trace");

export const useWaiting = listHook("GET /api/admin/waiting");
export const useWaitingCounts = resourceHook("GET /api/admin/waiting/counts");
export const dismissBurst = caller("DELETE /api/admin/waiting/burst");
