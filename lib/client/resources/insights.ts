import { resourceHook } from "../read-hooks";

export const useInsights = resourceHook("GET /api/admin/insights");
