import { createHash } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { succeed } from "@/scripts/instance/succeed";
import type { Instance } from "../instance/start-instance";
import { untilSearchable } from "../instance/until-searchable";
import type { ProgressLine } from "./progress-line";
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
  await untilSearchable(
    instance,
    ({ pending }) => pending > 0 && progress("embedded", articles.length - pending, articles.length),
  );
}
