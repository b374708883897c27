import { createHash } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { succeed } from "@/scripts/instance/succeed";
import type { Call, Instance } from "../instance/start-instance";
import type { ProgressLine } from "./progress-line";
import { BY_MEANING } from "./scratch-instance";
import type { Suite } from "./suite";

const SITE = "https://site.example";

/** A kept database is used again only for the very same articles. */
export function dataDirOf({ name, articles }: Suite, folder: string): string {
  return path.resolve(
    folder,
    `${name}-${createHash("sha256").update(JSON.stringify(articles)).digest("hex").slice(0, 8)}`,
  );
}

/** Returns once every article can be found in the way that is being scored. */
export async function loadSuite({ articles }: Suite, instance: Instance, progress: ProgressLine): Promise<void> {
  const loaded = path.join(instance.variables.DATA_DIR!, "suite-loaded");
  if (!existsSync(loaded)) {
    for (const [at, { slug, path: address, ...article }] of articles.entries()) {
      const body = { ...article, url: address && new URL(address, SITE).href };
      await succeed(instance.call, "PUT", `/api/admin/articles/${encodeURIComponent(slug)}`, { body });
      progress("articles", at + 1, articles.length);
    }
    writeFileSync(loaded, "");
  }
  await untilSearchable(instance.call, (pending) => progress("embedded", articles.length - pending, articles.length));
}

export async function untilSearchable(call: Call, onPending?: (pending: number) => void): Promise<void> {
  while (BY_MEANING) {
    const { mode, pending } = await succeed<{ mode: string; pending: number }>(call, "GET", "/api/admin/search");
    if (mode === "words") throw new Error("The local models cannot run here. MEANING_SEARCH=off scores words alone.");
    if (mode === "meaning" && pending === 0) return;
    if (pending > 0) onPending?.(pending);
    await sleep(250);
  }
}
