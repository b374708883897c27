import { caller } from "../caller";
import { listHook, resourceHook } from "../read-hooks";

export const useGaps = listHook("GET /api/admin/gaps");

export const useGap = resourceHook("GET /api/admin/gaps/[id]");
export const checkGap = caller("POST /api/admin/gaps/[id]/check");
export const dismissGap = caller("DELETE /api/admin/gaps/[id]");

export const askInPlayground = caller("POST /api/admin/playground");
