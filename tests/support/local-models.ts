import { afterAll, beforeAll, vi } from "vitest";
import { setLocalModels } from "@/lib/search/meaning/local-models";
import { getSearchStatus } from "@/lib/search/meaning/search-status";
import { modelsHere } from "@/scripts/instance/models-here";

/** The real local models, in force for this file or block. The first run on a machine downloads them. */
export function useLocalModels() {
  beforeAll(async () => setLocalModels(await modelsHere()), 30 * 60_000);
  afterAll(() => setLocalModels(undefined));
}

/** Waits until the database's articles have their vectors. */
export function untilEmbedded() {
  return vi.waitUntil(async () => (await getSearchStatus()).pending === 0, { timeout: 120_000 });
}
