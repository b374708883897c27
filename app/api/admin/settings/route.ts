import { settings, settingsPatch } from "@/lib/contracts/settings/settings";
import { route } from "@/lib/http/route";
import { getSettings } from "@/lib/settings/get-settings";
import { updateSettings } from "@/lib/settings/update-settings";

export const GET = route({ summary: "Read the settings", access: "owner", response: settings }, () => getSettings());

export const PATCH = route(
  { summary: "Change some settings", access: "admin", body: settingsPatch, response: settings },
  ({ body }) => updateSettings(body),
);
