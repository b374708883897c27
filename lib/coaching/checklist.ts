import "server-only";
import { LIVE_SAMPLE_KEY } from "@/lib/articles/sample-site";
import { isModelConfigured } from "@/lib/assistant/model/configured-model";
import type { Checklist } from "@/lib/contracts/checklist";
import type { SettingsPatch } from "@/lib/contracts/settings/settings";
import { db } from "@/lib/db/database";
import { settingsFrom } from "@/lib/settings/get-settings";
import { PLAYGROUND_USED_KEY } from "./ask-in-playground";

const DISMISSED_KEY = "checklist.dismissed";

/** Each step is read from what is really there, so none can be ticked without being done. */
export async function getChecklist(): Promise<Checklist> {
  const keys = ["settings", LIVE_SAMPLE_KEY, PLAYGROUND_USED_KEY, DISMISSED_KEY];
  const stored = new Map(
    (await db().setting.findMany({ where: { key: { in: keys } } })).map((row) => [row.key, row.value]),
  );
  const chosen = (stored.get("settings") ?? {}) as SettingsPatch;
  const sample = (stored.get(LIVE_SAMPLE_KEY) ?? {}) as SettingsPatch;
  const isOwn = (key: "siteName" | "contactDetails"): boolean => Boolean(chosen[key]) && chosen[key] !== sample[key];
  const onlyId = { select: { id: true } };
  return {
    dismissed: stored.has(DISMISSED_KEY),
    done: {
      site: isOwn("siteName") && isOwn("contactDetails"),
      place: Boolean(chosen.timeZone && chosen.phoneRegion),
      articles: Boolean(
        await db().article.findFirst({ where: { origin: { in: ["written", "imported"] } }, ...onlyId }),
      ),
      question: stored.has(PLAYGROUND_USED_KEY),
      model: isModelConfigured(settingsFrom(chosen)),
      notification: Boolean(await db().channel.findFirst(onlyId)),
      snippet: Boolean(chosen.allowedOrigins?.length),
    },
  };
}

export async function dismissChecklist(): Promise<void> {
  await db().setting.createMany({ data: { key: DISMISSED_KEY, value: true }, skipDuplicates: true });
}
