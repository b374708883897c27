import {
  check,
  checkInput,
  checksAdded,
  checksQuery,
  checksRequest,
  checksSummary,
  commonRequest,
  rehearsal,
  rehearsalRequest,
} from "../checks";
import { pageOf } from "../list";
import { markRequest, replyToFix, reviewCounts, reviewItem, reviewQuery } from "../review";
import type { RouteSpecs } from "./route-spec";

export const reviewRoutes = {
  "GET /api/admin/review": {
    summary: "List the replies that most deserve a look",
    access: "owner",
    query: reviewQuery,
    response: pageOf(reviewItem),
  },
  "GET /api/admin/review/counts": { summary: "Count the items to review", access: "owner", response: reviewCounts },
  "GET /api/admin/review/[id]": {
    summary: "Read any reply with what is needed to fix it",
    access: "owner",
    response: replyToFix,
  },
  "PUT /api/admin/review/[id]/mark": {
    summary: "Mark a reply, and the others of its item",
    access: "owner",
    body: markRequest,
  },
  "POST /api/admin/rehearsals": {
    summary: "See the reply that a question gets now, storing nothing",
    access: "admin",
    body: rehearsalRequest,
    response: rehearsal,
  },
  "GET /api/admin/checks": {
    summary: "List the saved questions with their last results, newest first",
    access: "admin",
    query: checksQuery,
    response: pageOf(check),
  },
  "POST /api/admin/checks": {
    summary: "Save a question with its expected outcome, or change what a saved one expects",
    access: "admin",
    body: checkInput,
    response: check,
    errors: ["conflict"],
  },
  "DELETE /api/admin/checks/[id]": { summary: "Delete a check", access: "admin", errors: ["conflict"] },
  "GET /api/admin/checks/summary": {
    summary: "Count the checks, and list the first that have stopped passing",
    access: "admin",
    response: checksSummary,
  },
  "POST /api/admin/checks/runs": { summary: "Have every check run again", access: "admin" },
  "POST /api/admin/checks/common": {
    summary: "Save and run the common questions of a small firm",
    access: "admin",
    body: commonRequest,
    response: checksAdded,
    errors: ["conflict"],
  },
  "POST /api/admin/checks/imports": {
    summary: "Save many checks, from JSON or from a CSV or Excel file",
    access: "admin",
    body: checksRequest,
    uploads: true,
    response: checksAdded,
    errors: ["conflict"],
  },
} satisfies RouteSpecs;
