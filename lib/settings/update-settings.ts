import "server-only";
import { isSupportedCountry } from "libphonenumber-js";
import { invalidField } from "@/lib/contracts/api-error";
import type { Settings, SettingsPatch } from "@/lib/contracts/settings/settings";
import { db, type Transaction } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";
import { mergeSettings, SETTINGS_KEY, settingsFrom } from "./get-settings";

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
  const where = { key: SETTINGS_KEY };
  const row = await transaction.setting.upsert({
    where,
    create: { ...where, value: {} },
    update: { updatedAt: new Date() },
  });
  const stored = mergeSettings(row.value, patch);
  await transaction.setting.update({ where, data: { value: stored as Prisma.InputJsonObject } });
  return settingsFrom(stored);
}
