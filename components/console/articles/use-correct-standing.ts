"use client";
import { getSettings, saveSettings } from "@/lib/client/resources/settings";
import { type Action, useAction } from "@/lib/client/use-action";
import type { Standing } from "@/lib/contracts/articles";
import type { Settings } from "@/lib/contracts/settings/settings";

/** With no standing, the correction of that page or path is undone. */
type Change = { slug?: string; path?: string; standing?: Standing };

export function useCorrectStanding(onDone?: () => void): Action<Change, Settings> {
  return useAction(async (change: Change) => {
    // Read afresh, so that what another admin corrected meanwhile stays.
    const { standings } = await getSettings();
    const others = standings.filter(({ slug, path }) => slug !== change.slug || path !== change.path);
    const { standing } = change;
    const body = { standings: standing ? [...others, { ...change, standing }] : others };
    return saveSettings({ body });
  }, onDone);
}
