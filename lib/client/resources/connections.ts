import { caller } from "../caller";
import { listHook, resourceHook } from "../read-hooks";

export const useConnections = listHook("GET /api/admin/connections");
export const createConnection = caller("POST /api/admin/connections");
export const changeConnection = caller("PATCH /api/admin/connections/[id]");
export const removeConnection = caller("DELETE /api/admin/connections/[id]");
export const testConnection = caller("POST /api/admin/connections/[id]/test");

export const useAllowance = resourceHook("GET /api/admin/conversations/[id]/allowance");
