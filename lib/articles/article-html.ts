import "server-only";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import { renderAsWritten, renderMarkdown } from "@/lib/client/render-markdown";
import { log } from "@/lib/config/log";
import { packagePath } from "@/lib/config/package-path";
import { sharedInstance } from "@/lib/config/shared-instance";
import { db } from "@/lib/db/database";
import type { Article } from "@/lib/db/generated/client";

/** Up to here, rendering costs less than starting a thread. */
const SHORT_CHARACTERS = 8_000;
const KEPT_CHARACTERS = 16 * 2 ** 20;
const THREAD = { heapMb: 512, ms: 30_000 };

const rendered = sharedInstance(
  "article-html",
  () =>
    new LRUCache<string, string, string>({
      maxSize: KEPT_CHARACTERS,
      sizeCalculation: (html) => html.length + 1,
      fetchMethod: (_key, _stale, { context: id }) => render(id),
      ignoreFetchAbort: true,
    }),
);
let line = Promise.resolve("");

/** Rendered once for each edit, however many are asking. */
export function articleHtml({ id, updatedAt }: Pick<Article, "id" | "updatedAt">): Promise<string> {
  return rendered.forceFetch(`${id} ${+updatedAt}`, { context: id });
}

async function render(id: string): Promise<string> {
  const { body = "" } = (await db().article.findUnique({ where: { id }, select: { body: true } })) ?? {};
  if (body.length <= SHORT_CHARACTERS) return renderMarkdown(body);
  return (line = line.then(() => renderInThread(body)));
}

async function renderInThread(body: string): Promise<string> {
  const thread = new Worker(packagePath("dist", "article-renderer.mjs"), {
    workerData: body,
    resourceLimits: { maxOldGenerationSizeMb: THREAD.heapMb },
  });
  try {
    const [html] = (await once(thread, "message", { signal: AbortSignal.timeout(THREAD.ms) })) as [string];
    return html;
  } catch (err) {
    log().warn({ err }, "an article could not be rendered, and is shown as it was written");
    return renderAsWritten(body);
  } finally {
    void thread.terminate();
  }
}
