import { contactProblem } from "@/lib/contacts/contact-problem";
import { normaliseContact } from "@/lib/contacts/normalise-contact";
import { ApiError } from "@/lib/contracts/api-error";
import { bookingInput, type BookingRequest } from "@/lib/contracts/bookings";
import type { Locale } from "@/lib/contracts/locale";
import type { Settings } from "@/lib/contracts/settings/settings";
import { check } from "@/lib/http/validate";
import { type CallWindow, checkWindow, describeProblem } from "./check-window";

export type CallBack = CallWindow & { name: string | null; contact: string; topic: string; timeZone: string };

type Context = { settings: Settings; locale: Locale; defaultZone: string; now: Date };

/** Every booking passes here, whatever its source. Throws a 422 that names each field at fault. */
export function passGate(request: BookingRequest, { settings, locale, defaultZone, now }: Context): CallBack {
  const { data: input, fields } = check(bookingInput, request);
  const timeZone = (fields?.timeZone ? null : request.timeZone?.trim()) ?? defaultZone;
  const contact = normaliseContact(request.contact ?? "", settings.phoneRegion, locale);
  const window = { startsAt: toDate(request.startsAt), endsAt: toDate(request.endsAt) };
  const problem = fields?.startsAt || fields?.endsAt ? null : checkWindow(window, settings, now);
  if (input && contact && !problem)
    return { name: input.name || null, contact, topic: input.topic, timeZone, ...window };
  throw new ApiError("invalid", {
    fields: {
      ...(!contact && { contact: contactProblem(request.contact ?? "") }),
      ...(problem && { [problem.field]: describeProblem(problem, timeZone) }),
      ...fields,
    },
  });
}

function toDate(instant: string | null | undefined): Date | null {
  return instant ? new Date(instant) : null;
}
