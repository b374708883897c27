import {
  booking,
  bookingDetail,
  bookingFilter,
  bookingListQuery,
  bookingPatch,
  followUp,
  followUpInput,
  pendingDraft,
} from "../bookings";
import { downloadQuery, listQuery, pageOf } from "../list";
import type { RouteSpecs } from "./route-spec";

export const bookingRoutes = {
  "GET /api/admin/bookings": {
    summary: "List bookings, newest first",
    access: "owner",
    query: bookingListQuery,
    response: pageOf(booking),
  },
  "GET /api/admin/bookings/[id]": {
    summary: "Read a booking, with its follow-ups and attached messages",
    access: "owner",
    response: bookingDetail,
  },
  "PATCH /api/admin/bookings/[id]": {
    summary: "Set a booking's status",
    access: "owner",
    body: bookingPatch,
    response: bookingDetail,
  },
  "GET /api/admin/bookings/[id]/calendar": {
    summary: "Download a booking as a calendar file",
    access: "owner",
    query: downloadQuery,
    produces: "text/calendar",
    errors: ["conflict"],
  },
  "POST /api/admin/bookings/[id]/follow-ups": {
    summary: "Record a follow-up on a booking",
    access: "owner",
    idempotent: true,
    body: followUpInput,
    status: 201,
    response: followUp,
  },
  "GET /api/admin/bookings/export": {
    summary: "Export bookings as CSV",
    access: "owner",
    query: bookingFilter.extend(downloadQuery.shape),
    produces: "text/csv",
  },
  "GET /api/admin/drafts": {
    summary: "List drafts that visitors may still confirm",
    access: "owner",
    query: listQuery,
    response: pageOf(pendingDraft),
  },
  "DELETE /api/admin/drafts/[id]": { summary: "Void a draft", access: "owner", errors: ["conflict"] },
} satisfies RouteSpecs;
