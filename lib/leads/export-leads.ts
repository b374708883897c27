import "server-only";
import type { Lead, LeadFilter } from "@/lib/contracts/leads";
import type { Locale } from "@/lib/contracts/locale";
import { type Columns, csvResponse, timeCell } from "@/lib/http/csv-response";
import { bookingMessages } from "@/lib/i18n/bookings";
import { leadMessages } from "@/lib/i18n/leads";
import { getSettings } from "@/lib/settings/get-settings";
import { listLeads } from "./list-leads";

export async function exportLeads(filter: LeadFilter, locale: Locale): Promise<Response> {
  const [t, shared] = [leadMessages[locale], bookingMessages[locale]];
  const { timeZone } = await getSettings();
  const columns: Columns<Lead> = [
    [`${shared.received} (${timeZone})`, (lead) => timeCell(lead.createdAt, timeZone)],
    [shared.name, (lead) => lead.name],
    [shared.contact, (lead) => lead.contact],
    [t.message, (lead) => lead.message],
    [shared.status, (lead) => t.statuses[lead.handledAt ? "handled" : "open"]],
    [t.bookingId, (lead) => lead.bookingId],
    [shared.id, (lead) => lead.id],
  ];
  return csvResponse("messages", columns, (query) => listLeads({ ...filter, ...query }));
}
