import { caller } from "../caller";
import { listHook, resourceHook } from "../read-hooks";

export const useImports = listHook("GET /api/admin/imports");
export const startImport = caller("POST /api/admin/imports");

export const useImport = resourceHook("GET /api/admin/imports/[id]");
export const useImportEntries = listHook("GET /api/admin/imports/[id]/entries");
export const useImportWarnings = listHook("GET /api/admin/imports/[id]/warnings");
export const runAfterPreview = caller("POST /api/admin/imports/[id]/runs");
export const cancelImport = caller("DELETE /api/admin/imports/[id]");

export const useSources = listHook("GET /api/admin/sources");
export const scheduleSync = caller("PATCH /api/admin/sources/[id]");
export const syncSource = caller("POST /api/admin/sources/[id]/syncs");
export const removeSource = caller("DELETE /api/admin/sources/[id]");

export const useConflicts = listHook("GET /api/admin/sources/[id]/conflicts");
export const settleConflict = caller("POST /api/admin/sources/[id]/conflicts");
export const settleRemovals = caller("POST /api/admin/sources/[id]/removals");
