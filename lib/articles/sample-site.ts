import "server-only";
import { isDeepStrictEqual } from "node:util";
import type { Settings } from "@/lib/contracts/settings/settings";
import { db, type Transaction } from "@/lib/db/database";
import { getSettings } from "@/lib/settings/get-settings";
import { updateSettingsIn } from "@/lib/settings/update-settings";

export type SampleSettings = Pick<Settings, "siteName" | "contactDetails" | "siteFacts">;

/** Holds the settings that the sample brought, for as long as it is live. */
export const LIVE_SAMPLE_KEY = "sample-site.live";

export async function sampleSiteState(): Promise<{ live: boolean; articles: number }> {
  const live = await db().setting.count({ where: { key: LIVE_SAMPLE_KEY } });
  return { live: live > 0, articles: await db().article.count({ where: { origin: "sample" } }) };
}

export async function removeSampleSite(): Promise<void> {
  await db().$transaction(async (transaction) => {
    await retireSampleSite(transaction);
    await transaction.article.deleteMany({ where: { origin: "sample" } });
  });
}

/** Call it with the owner's first own article, so that no real visitor is quoted a sample price. */
export async function retireSampleSite(transaction: Transaction): Promise<void> {
  const where = { key: LIVE_SAMPLE_KEY };
  const live = await transaction.setting.findUnique({ where });
  // Of two who found it, only one deletes it.
  if (!live || (await transaction.setting.deleteMany({ where })).count === 0) return;
  await transaction.article.updateMany({ where: { origin: "sample" }, data: { published: false } });
  // What the owner has changed since is their own, and stays.
  const sample = live.value as SampleSettings;
  const current = await getSettings(transaction);
  await updateSettingsIn(transaction, {
    siteName: current.siteName === sample.siteName ? "" : current.siteName,
    contactDetails: current.contactDetails === sample.contactDetails ? "" : current.contactDetails,
    siteFacts: current.siteFacts.filter((fact) => !sample.siteFacts.some((given) => isDeepStrictEqual(given, fact))),
  });
}
