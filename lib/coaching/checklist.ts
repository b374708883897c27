import "server-only";
import { LIVE_SAMPLE_KEY } from "@/lib/articles/sample-site";
import { configuredModel, isModelConfigured } from "@/lib/assistant/model/configured-model";
import { lastProblem } from "@/lib/assistant/model/last-problem";
import type { Checklist } from "@/lib/contracts/checklist";
import type { Settings, SettingsPatch } from "@/lib/contracts/settings/settings";
import { db } from "@/lib/db/database";
import { settingsFrom } from "@/lib/settings/get-settings";
import { anyWorked } from "@/lib/settings/seen-working";
import { PLAYGROUND_USED_KEY } from "./ask-in-playground";

const DISMISSED_KEY = "checklist.dismissed";
const onlyId = { select: { id: true } };

/** A step is ticked once it has been seen to work, not when it is filled in. */
export async function getChecklist(): Promise<Checklist> {
  const keys = ["settings", LIVE_SAMPLE_KEY, PLAYGROUND_USED_KEY, DISMISSED_KEY];
  const stored = new Map(
    (await db().setting.findMany({ where: { key: { in: keys } } })).map((row) => [row.key, row.value]),
  );
  const chosen = (stored.get("settings") ?? {}) as SettingsPatch;
  const sample = (stored.get(LIVE_SAMPLE_KEY) ?? {}) as SettingsPatch;
  const isOwn = (key: "siteName" | "contactDetails"): boolean => Boolean(chosen[key]) && chosen[key] !== sample[key];
  return {
    dismissed: stored.has(DISMISSED_KEY),
    done: {
      site: isOwn("siteName") && isOwn("contactDetails"),
      place: Boolean(chosen.timeZone && chosen.phoneRegion),
      articles: Boolean(
        await db().article.findFirst({ where: { origin: { in: ["written", "imported"] } }, ...onlyId }),
      ),
      question: stored.has(PLAYGROUND_USED_KEY),
      model: await modelHasWorked(settingsFrom(chosen)),
      notification: await channelHasWorked(),
      snippet: await anyWorked("origin", chosen.allowedOrigins ?? []),
    },
  };
}

async function modelHasWorked(settings: Settings): Promise<boolean> {
  if (!isModelConfigured(settings)) return false;
  const { baseUrl, name } = configuredModel(settings);
  if (await anyWorked("model", [`${baseUrl} ${name}`])) return true;
  return !(await lastProblem()) && Boolean(await db().dailyUsage.findFirst({ where: { tokens: { gt: 0 } } }));
}

async function channelHasWorked(): Promise<boolean> {
  if (await db().delivery.findFirst({ where: { status: "delivered" }, ...onlyId })) return true;
  const channels = await db().channel.findMany(onlyId);
  return anyWorked(
    "channel",
    channels.map(({ id }) => id),
  );
}

export async function dismissChecklist(): Promise<void> {
  await db().setting.createMany({ data: { key: DISMISSED_KEY, value: true }, skipDuplicates: true });
}
