import { caller } from "../caller";
import { resourceHook } from "../read-hooks";

export const useMailbox = resourceHook("GET /api/admin/mailbox");
export const saveMailbox = caller("PUT /api/admin/mailbox");
export const removeMailbox = caller("DELETE /api/admin/mailbox");
export const testMailbox = caller("POST /api/admin/mailbox/test");

export const useLeadMail = resourceHook("GET /api/admin/leads/[id]/mail");
export const mailLead = caller("POST /api/admin/leads/[id]/mail");
export const useBookingMail = resourceHook("GET /api/admin/bookings/[id]/mail");
export const mailBooking = caller("POST /api/admin/bookings/[id]/mail");

export const getWidgetConfig = caller("GET /api/widget");
export const resumeChat = caller("POST /api/resumed-chats");
export const stopMail = caller("POST /api/mail-stops/[token]");
export const allowMail = caller("DELETE /api/mail-stops/[token]");
