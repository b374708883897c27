import "server-only";
import { IMPORT_LIMITS } from "@/lib/contracts/imports";
import { db } from "@/lib/db/database";
import { REASONS } from "../reasons";
import { Refusal } from "../refusal";
import { finishImport } from "./finish-import";
import { postpone, type Run } from "./lease";

/** A mistaken header must not end a source's syncs for years. */
const LONGEST_PUT_OFF_MS = 30 * 86_400_000;

/** An import waits as long as the site asks, within a day. Someone is watching a preview, so that says why it ends. */
export async function waitForSite(run: Run, seconds: number): Promise<void> {
  const until = new Date(Date.now() + seconds * 1_000);
  if (run.sourceId) {
    const where = { id: run.sourceId, nextSyncAt: { lt: until } };
    await db().source.updateMany({
      where,
      data: { nextSyncAt: new Date(Math.min(until.getTime(), Date.now() + LONGEST_PUT_OFF_MS)) },
    });
    if (until.getTime() - run.createdAt.getTime() <= IMPORT_LIMITS.waitHours * 3_600_000) return postpone(run, seconds);
  }
  await finishImport(run, new Refusal(REASONS.askedToWait(seconds)));
}
