import { caller, link } from "../caller";
import { listHook, resourceHook } from "../read-hooks";

export const useBookings = listHook("GET /api/admin/bookings");
export const bookingsExportLink = link("GET /api/admin/bookings/export");
export const sendBooking = caller("POST /api/bookings");

export const useBooking = resourceHook("GET /api/admin/bookings/[id]");
export const setBookingStatus = caller("PATCH /api/admin/bookings/[id]");
export const addFollowUp = caller("POST /api/admin/bookings/[id]/follow-ups");
export const calendarLink = link("GET /api/admin/bookings/[id]/calendar");

export const usePendingDrafts = listHook("GET /api/admin/drafts");
export const voidDraft = caller("DELETE /api/admin/drafts/[id]");
