import { caller } from "../caller";
import { resourceHook } from "../read-hooks";

export const useAccount = resourceHook("GET /api/admin/account");
export const renameAccount = caller("PATCH /api/admin/account");
export const changePassword = caller("PUT /api/admin/account/password");
export const setUp = caller("POST /api/set-up");
export const acceptInvitation = caller("POST /api/invitations/acceptance");
