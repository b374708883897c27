import { caller } from "../caller";
import { listHook, resourceHook } from "../read-hooks";

export const useReview = listHook("GET /api/admin/review");
export const useReviewCounts = resourceHook("GET /api/admin/review/counts");
export const useReplyToFix = resourceHook("GET /api/admin/review/[id]");
export const markReply = caller("PUT /api/admin/review/[id]/mark");
export const rehearseQuestion = caller("POST /api/admin/rehearsals");

export const useChecks = listHook("GET /api/admin/checks");
export const useChecksSummary = resourceHook("GET /api/admin/checks/summary");
export const saveCheck = caller("POST /api/admin/checks");
export const deleteCheck = caller("DELETE /api/admin/checks/[id]");
export const runChecks = caller("POST /api/admin/checks/runs");
export const addCommonChecks = caller("POST /api/admin/checks/common");
export const importChecks = caller("POST /api/admin/checks/imports");
