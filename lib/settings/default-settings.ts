import { isSupportedCountry } from "libphonenumber-js";
import { localeOf } from "@/lib/contracts/locale";
import { bookingDefaults } from "@/lib/contracts/settings/booking";
import { deskDefaults } from "@/lib/contracts/settings/desk";
import { modelDefaults } from "@/lib/contracts/settings/model";
import { repliesDefaults } from "@/lib/contracts/settings/replies";
import type { Settings } from "@/lib/contracts/settings/settings";
import { standingDefaults } from "@/lib/contracts/settings/standings";
import { widgetDefaults } from "@/lib/contracts/settings/widget";

const machine = new Intl.DateTimeFormat().resolvedOptions();
const machineRegion = new Intl.Locale(machine.locale).maximize().region ?? "";

export const DEFAULT_SETTINGS: Settings = {
  siteName: "",
  contactDetails: "",
  urgentLine: "",
  emergencyLine: "",
  siteFacts: [],
  timeZone: machine.timeZone || "UTC",
  phoneRegion: isSupportedCountry(machineRegion) ? machineRegion : "US",
  staffLocale: localeOf(machine.locale),
  allowedOrigins: [],
  ...bookingDefaults,
  ...modelDefaults,
  ...repliesDefaults,
  ...widgetDefaults,
  ...deskDefaults,
  ...standingDefaults,
};
