import "server-only";
import { usageDay } from "@/lib/assistant/model/budgets";
import { isModelConfigured } from "@/lib/assistant/model/configured-model";
import { db } from "@/lib/db/database";
import { getSearchStatus } from "@/lib/search/meaning/search-status";
import { getSettings } from "@/lib/settings/get-settings";

/** The rest of the day's tokens is kept for visitors. */
const SHARE_OF_BUDGET = 0.5;

/** Why questions should not be asked again just now: a site that is half there would give false results. */
export async function siteHoldUp(): Promise<"import" | "search" | null> {
  const running = { status: "running", sourceId: { not: null } } as const;
  if (await db().import.findFirst({ where: running, select: { id: true } })) return "import";
  const { mode, pending } = await getSearchStatus();
  return mode === "loading" || (mode === "meaning" && pending > 0) ? "search" : null;
}

/** With no model, or with a budget of nothing, the built-in reader replies and no token is spent. */
export async function isBudgetKept(): Promise<boolean> {
  const settings = await getSettings();
  const { dayTokens } = settings.budgets;
  if (!isModelConfigured(settings) || dayTokens === 0) return false;
  const usage = await db().dailyUsage.findUnique({ where: { day: usageDay(settings.timeZone) } });
  return (usage?.tokens ?? 0) >= dayTokens * SHARE_OF_BUDGET;
}
