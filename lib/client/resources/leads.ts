import { caller, link } from "../caller";
import { listHook } from "../read-hooks";

export const useLeads = listHook("GET /api/admin/leads");
export const sendLead = caller("POST /api/leads");
export const markLead = caller("PATCH /api/admin/leads/[id]");
export const leadsExportLink = link("GET /api/admin/leads/export");
