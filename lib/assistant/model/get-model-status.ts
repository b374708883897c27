import "server-only";
import { environment } from "@/lib/config/environment";
import type { ModelStatus } from "@/lib/contracts/model";
import { db } from "@/lib/db/database";
import { getSettings } from "@/lib/settings/get-settings";
import { usageDay } from "./budgets";
import { configuredModel } from "./configured-model";
import { lastProblem } from "./last-problem";
import { keyFor } from "./model-key";

export async function getModelStatus(): Promise<ModelStatus> {
  const settings = await getSettings();
  const model = configuredModel(settings);
  const inUse = model.name !== "";
  const usage = await db().dailyUsage.findUnique({ where: { day: usageDay(settings.timeZone) } });
  const tokensToday = usage?.tokens ?? 0;
  return {
    source: environment().MODEL_NAME ? "environment" : inUse ? "console" : "none",
    ...model,
    hasKey: (await keyFor(model.baseUrl)) !== undefined,
    tokensToday,
    dayBudgetSpent: inUse && tokensToday >= settings.budgets.dayTokens,
    problem: inUse ? await lastProblem() : null,
  };
}
