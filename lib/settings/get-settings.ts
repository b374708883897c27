import "server-only";
import type { Settings } from "@/lib/contracts/settings/settings";
import { db, type Transaction } from "@/lib/db/database";
import { sharedRead } from "@/lib/db/shared-read";
import { DEFAULT_SETTINGS } from "./default-settings";

export const SETTINGS_KEY = "settings";

const readShared = sharedRead(() => readStored(db()));

/** Read for each request, so that a change holds at once in every instance. */
export async function getSettings(transaction?: Transaction): Promise<Settings> {
  return settingsFrom(await (transaction ? readStored(transaction) : readShared()));
}

async function readStored(client: Transaction): Promise<unknown> {
  return (await client.setting.findUnique({ where: { key: SETTINGS_KEY }, select: { value: true } }))?.value;
}

/** Only what the owner has set is stored, so a setting added later starts from its default. */
export function settingsFrom(stored: unknown): Settings {
  return mergeSettings(DEFAULT_SETTINGS, stored) as Settings;
}

export function mergeSettings(base: unknown, changes: unknown): Record<string, unknown> {
  const merged = isRecord(base) ? { ...base } : {};
  for (const [key, value] of Object.entries(isRecord(changes) ? changes : {})) {
    const before = merged[key];
    merged[key] = isRecord(before) && isRecord(value) ? { ...before, ...value } : value;
  }
  return merged;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
