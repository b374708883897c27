import "server-only";
import { log } from "@/lib/config/log";
import { IMPORT_LIMITS } from "@/lib/contracts/imports";
import { openLibrary } from "@/lib/search/open-library";
import { findReplaced } from "../files/find-replaced";
import { readUpload } from "../files/read-upload";
import type { Reading } from "../reading";
import { REASONS } from "../reasons";
import { asRefusal, Refusal } from "../refusal";
import { storeBatch } from "../store/store-batch";
import { catchPlaceholders } from "../web/catch-placeholders";
import { crawl } from "../web/crawl";
import { AskedToWait } from "../web/retry-after";
import { finishImport } from "./finish-import";
import { inBatches } from "./in-batches";
import { claimImport, extendLease, LEASE_SECONDS, LeaseLost, type Run } from "./lease";
import { loadKnownPages, loadProgress } from "./load-progress";
import { waitForSite } from "./wait-for-site";

const MOST_STALLS = 5;
const PREVIEW_SKIPS = 100;

/** Takes an import up where it was left. Aborted, or after an error, it hands the import back for another attempt. */
export async function runImport(id: string, stopping: AbortSignal): Promise<void> {
  const run = await claimImport(id);
  if (!run) return;
  const lost = new AbortController();
  const signal = AbortSignal.any([stopping, lost.signal]);
  const heartbeat = setInterval(
    () => {
      extendLease(run, LEASE_SECONDS).then(
        (isHeld) => isHeld || lost.abort(),
        (err: unknown) => log().warn({ err, importId: id }, "could not extend an import's lease"),
      );
    },
    (LEASE_SECONDS * 1_000) / 4,
  );
  try {
    const end = await readAndStore(run, signal).catch((error: unknown) =>
      error instanceof AskedToWait ? error : asRefusal(error),
    );
    if (end instanceof AskedToWait) return await waitForSite(run, end.seconds);
    // Only a preview has results.
    if (run.uploadId && run.results.length > 0) run.replaces = await findReplaced(run.uploadId, run.options, signal);
    await finishImport(run, end);
  } catch (err) {
    if (!signal.aborted && !(err instanceof LeaseLost)) log().error({ err, importId: id }, "import attempt failed");
    await extendLease(run, 0);
  } finally {
    clearInterval(heartbeat);
  }
}

async function readAndStore(run: Run, signal: AbortSignal): Promise<undefined> {
  if (run.stalls > MOST_STALLS) throw new Refusal(REASONS.stalled);
  const deadline = Date.now() + IMPORT_LIMITS.runHours * 3_600_000;
  const isPreview = !run.sourceId;
  const readings = await readSource(run, signal);
  let skips = 0;
  for await (const batch of inBatches(readings, isPreview ? IMPORT_LIMITS.previewItems : undefined)) {
    signal.throwIfAborted();
    await storeBatch(run, batch);
    // Indexed now, so that no visitor's question waits for it.
    if (!isPreview) await openLibrary();
    skips += batch.filter((reading) => "reason" in reading).length;
    if (isPreview && (run.results.length >= IMPORT_LIMITS.previewItems || (run.url && skips >= PREVIEW_SKIPS))) return;
    if (Date.now() > deadline) throw new Refusal(REASONS.tooLong);
  }
}

async function readSource(run: Run, signal: AbortSignal): Promise<AsyncIterable<Reading>> {
  const { url, uploadId, sourceId, options, plan } = run;
  const progress = await loadProgress(run.id);
  if (!url) return readUpload(uploadId ?? "", options, progress);
  const known = sourceId ? await loadKnownPages(sourceId) : [];
  return catchPlaceholders(crawl({ url, options, plan, progress, known, signal }));
}
