import "server-only";
import { isSupportedCountry } from "libphonenumber-js";
import { invalidField } from "@/lib/contracts/api-error";
import type { Settings, SettingsPatch } from "@/lib/contracts/settings/settings";
import { db, type Transaction } from "@/lib/db/database";
import { mergeSettings, settingsFrom } from "./get-settings";

export function updateSettings(patch: SettingsPatch): Promise<Settings> {
  return db().$transaction((transaction) => updateSettingsIn(transaction, patch));
}

export async function updateSettingsIn(transaction: Transaction, patch: SettingsPatch): Promise<Settings> {
  if (patch.phoneRegion && !isSupportedCountry(patch.phoneRegion)) {
    throw invalidField("phoneRegion", {
      en: "No country has this code. Britain's is GB.",
      zh: "没有这个国家代码。中国大陆是 CN。",
    });
  }
  // The upsert locks the row, so two admins saving different settings both keep their change.
  const [row] = await transaction.$queryRaw<{ value: unknown }[]>`
    INSERT INTO "Setting" (key, value) VALUES ('settings', '{}')
    ON CONFLICT (key) DO UPDATE SET "updatedAt" = now() RETURNING value`;
  const stored = mergeSettings(row?.value, patch);
  await transaction.$executeRaw`UPDATE "Setting" SET value = ${JSON.stringify(stored)}::jsonb WHERE key = 'settings'`;
  return settingsFrom(stored);
}
