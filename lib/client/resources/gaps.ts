import { caller } from "../caller";
import { resourceHook } from "../read-hooks";

export const useGap = resourceHook("GET /api/admin/gaps/[id]");
export const checkGap = caller("POST /api/admin/gaps/[id]/check");

export const askInPlayground = caller("POST /api/admin/playground");
