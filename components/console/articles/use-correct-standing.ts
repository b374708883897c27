"use client";
import type { UseMutationResult } from "@tanstack/react-query";
import { api } from "@/lib/client/api";
import { useAction } from "@/lib/client/queries";
import type { Standing } from "@/lib/contracts/articles";
import type { Settings } from "@/lib/contracts/settings/settings";

/** With no standing, the correction of that page or path is undone. */
type Change = { slug?: string; path?: string; standing?: Standing };

export function useCorrectStanding(onDone?: () => void): UseMutationResult<Settings, Error, Change> {
  return useAction(async (change: Change) => {
    // Read afresh, so that what another admin corrected meanwhile stays.
    const { standings } = await api<Settings>("/api/admin/settings");
    const others = standings.filter(({ slug, path }) => slug !== change.slug || path !== change.path);
    const body = { standings: change.standing ? [...others, change] : others };
    return api<Settings>("/api/admin/settings", { method: "PATCH", body });
  }, onDone);
}
