import { caller } from "../caller";
import { resourceHook } from "../read-hooks";

export const useSettings = resourceHook("GET /api/admin/settings");
export const getSettings = caller("GET /api/admin/settings");
export const saveSettings = caller("PATCH /api/admin/settings");

export const useChecklist = resourceHook("GET /api/admin/checklist");
export const dismissChecklist = caller("DELETE /api/admin/checklist");

export const useRefusedOrigins = resourceHook("GET /api/admin/refused-origins");
export const useWidgetConfig = resourceHook("GET /api/widget");
export const useUpkeep = resourceHook("GET /api/admin/upkeep");
