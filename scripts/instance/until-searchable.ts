import { setTimeout as sleep } from "node:timers/promises";
import type { SearchStatus } from "@/lib/contracts/search-status";
import type { Instance } from "./start-instance";

/** Waits until every article is searched by meaning, unless that is off. Throws if the models fail. */
export async function untilSearchable(app: Instance, onStatus?: (status: SearchStatus) => unknown): Promise<void> {
  for (; ; await sleep(250)) {
    const { body: status } = await app.call<SearchStatus>("GET", "/api/admin/search");
    if (status.cause === "off" || (status.mode === "meaning" && status.pending === 0)) return;
    if (status.cause) throw new Error(`The local models failed:\n${app.output()}`);
    await onStatus?.(status);
  }
}
