import { chatRequest, chatResponse } from "../chat";
import { gap, gapCheck, gapCheckRequest } from "../gaps";
import { listQuery, pageOf } from "../list";
import type { RouteSpecs } from "./route-spec";

export const gapRoutes = {
  "GET /api/admin/gaps": {
    summary: "List what the site has not written, most asked first",
    access: "admin",
    query: listQuery,
    response: pageOf(gap),
  },
  "GET /api/admin/gaps/[id]": { summary: "Read a gap", access: "admin", response: gap },
  "DELETE /api/admin/gaps/[id]": { summary: "Dismiss a gap", access: "admin" },
  "POST /api/admin/gaps/[id]/check": {
    summary: "Ask a gap's question again, and close it if it is answered",
    access: "admin",
    body: gapCheckRequest,
    response: gapCheck,
  },
  "POST /api/admin/playground": {
    summary: "Chat without touching the queue or the figures",
    access: "admin",
    body: chatRequest,
    response: chatResponse,
    errors: ["not_found"],
  },
} satisfies RouteSpecs;
