import { caller } from "../caller";
import { resourceHook } from "../read-hooks";

export const useModelStatus = resourceHook("GET /api/admin/model");
export const saveModel = caller("PUT /api/admin/model");
export const testConnection = caller("POST /api/admin/model/test");
export const listModels = caller("POST /api/admin/model/list");

export const useSearchStatus = resourceHook("GET /api/admin/search");
