import { checklist } from "../checklist";
import { pageOf } from "../list";
import { settings, settingsPatch } from "../settings/settings";
import { upkeep } from "../upkeep";
import { refusedOrigin } from "../widget";
import type { RouteSpecs } from "./route-spec";

export const settingsRoutes = {
  "GET /api/admin/checklist": { summary: "See which set-up steps are done", access: "admin", response: checklist },
  "DELETE /api/admin/checklist": { summary: "Hide the set-up checklist", access: "admin" },
  "GET /api/admin/refused-origins": {
    summary: "List the ten origins that were refused last",
    access: "admin",
    response: pageOf(refusedOrigin),
  },
  "GET /api/admin/settings": { summary: "Read the settings", access: "owner", response: settings },
  "PATCH /api/admin/settings": {
    summary: "Change some settings",
    access: "admin",
    body: settingsPatch,
    response: settings,
  },
  "GET /api/admin/upkeep": { summary: "See the disk's room and the last backup", access: "admin", response: upkeep },
} satisfies RouteSpecs;
