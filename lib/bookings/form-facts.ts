import "server-only";
import type { FormFacts } from "@/lib/contracts/bookings";
import { getSettings } from "@/lib/settings/get-settings";
import { nextOpenWindows } from "./call-back-hours";

export async function formFacts(): Promise<FormFacts> {
  const settings = await getSettings();
  const openWindows = nextOpenWindows(settings, new Date()).map(({ startsAt, endsAt }) => ({
    startsAt: startsAt.toISOString(),
    endsAt: endsAt.toISOString(),
  }));
  return { isOpen: settings.bookingEnabled, contactDetails: settings.contactDetails, openWindows };
}
