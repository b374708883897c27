import { caller } from "../caller";
import { listHook } from "../read-hooks";

export const useMembers = listHook("GET /api/admin/team");
export const changeRole = caller("PATCH /api/admin/team/[id]");
export const removeMember = caller("DELETE /api/admin/team/[id]");

export const useInvitations = listHook("GET /api/admin/invitations");
export const createInvitation = caller("POST /api/admin/invitations");
export const withdrawInvitation = caller("DELETE /api/admin/invitations/[id]");

export const useApiTokens = listHook("GET /api/admin/tokens");
export const createApiToken = caller("POST /api/admin/tokens");
export const revokeApiToken = caller("DELETE /api/admin/tokens/[id]");
