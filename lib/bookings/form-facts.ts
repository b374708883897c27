import "server-only";
import type { FormFacts } from "@/lib/contracts/bookings";
import type { Settings } from "@/lib/contracts/settings/settings";
import { nextOpenWindows } from "./call-back-hours";

export function formFacts(settings: Settings): FormFacts {
  const openWindows = nextOpenWindows(settings, new Date()).map(({ startsAt, endsAt }) => ({
    startsAt: startsAt.toISOString(),
    endsAt: endsAt.toISOString(),
  }));
  return { isOpen: settings.bookingEnabled, contactDetails: settings.contactDetails, openWindows };
}
