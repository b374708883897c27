import "server-only";
import type { TraceStep } from "@/lib/contracts/trace";
import { db } from "@/lib/db/database";
import { withClaim } from "@/lib/jobs/claim";
import { openLibrary } from "@/lib/search/open-library";
import { currentEdition } from "../edition";
import { isBudgetKept, siteHoldUp } from "../hold-up";
import { rehearse } from "../rehearse";
import { type CheckRow, expectedOf, WITH_LESSON } from "./check-row";
import { failureOf } from "./failure-of";
import { saveFixesAsChecks } from "./save-fixes";

const RETRY_MS = 60 * 60_000;

/** Runs the checks that have not met the site as it is now, until `signal` says to stop. */
export async function runDueChecks(signal?: AbortSignal): Promise<void> {
  await saveFixesAsChecks();
  if (!(await nextDue(await currentEdition())) || (await siteHoldUp()) || (await isBudgetKept())) return;
  await withClaim("run-checks", async () => {
    const edition = await currentEdition();
    for (let row; (row = await nextDue(edition));) {
      await runCheck(row, edition);
      if (signal?.aborted || (await isBudgetKept())) return;
    }
  });
}

export async function makeChecksDue(): Promise<void> {
  await db().savedCheck.updateMany({ data: { edition: "" } });
}

/** What has just been added or asked for comes first, then what has waited longest. */
async function nextDue(edition: string): Promise<CheckRow | null> {
  return db().savedCheck.findFirst({
    where: { OR: [{ edition: { lt: edition } }, { edition: { gt: edition } }, { retryAt: { lt: new Date() } }] },
    orderBy: [{ ranAt: { sort: "asc", nulls: "first" } }, { id: "asc" }],
    ...WITH_LESSON,
  });
}

async function runCheck(row: CheckRow, edition: string): Promise<void> {
  const { id, expect, slug, contains } = row;
  const rehearsal = await rehearse(expectedOf(row).question);
  const failure = failureOf(row, rehearsal, await openLibrary());
  const ranAt = new Date();
  const retryAt = rehearsal.steps.some(isModelAway) ? new Date(ranAt.getTime() + RETRY_MS) : null;
  // One that was changed or deleted meanwhile is left as it is.
  await db().savedCheck.updateMany({
    where: { id, expect, slug, contains },
    data: { edition, failure, reply: rehearsal.reply, ranAt, retryAt, passedAt: failure ? undefined : ranAt },
  });
}

/** The result is what visitors get for now, and may change with no change to the site. */
function isModelAway(step: TraceStep): boolean {
  if (step.type === "search") return step.why !== undefined && step.why !== "off";
  return step.type === "fallback" || (step.type === "budget" && step.budget === "time");
}
