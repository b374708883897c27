import { caller } from "../caller";
import { listHook, resourceHook } from "../read-hooks";

export const usePeople = listHook("GET /api/admin/people");
export const useProfile = resourceHook("GET /api/admin/people/profile");
export const useTimeline = listHook("GET /api/admin/timeline");

export const useHoldings = resourceHook("GET /api/admin/privacy/holdings");
export const getHoldings = caller("GET /api/admin/privacy/holdings");
export const exportPerson = caller("POST /api/admin/privacy/exports");
export const erasePerson = caller("POST /api/admin/privacy/erasures");
export const countExpiring = caller("GET /api/admin/privacy/expiring");
