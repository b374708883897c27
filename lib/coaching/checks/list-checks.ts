import "server-only";
import type { Check, ChecksQuery, ChecksSummary } from "@/lib/contracts/checks";
import type { Page } from "@/lib/contracts/list";
import { db } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";
import { newestFirst, toNewestPage } from "@/lib/db/page";
import { openLibrary } from "@/lib/search/open-library";
import { currentEdition } from "../edition";
import { isBudgetKept, siteHoldUp } from "../hold-up";
import { type CheckRow, toCheck, WITH_LESSON } from "./check-row";
import { saveFixesAsChecks } from "./save-fixes";

const SHOWN_BROKEN = 5;
const FAILING = { failure: { not: null } } satisfies Prisma.SavedCheckWhereInput;
/** A firm with no car park need never answer about parking. */
const BROKEN = { ...FAILING, NOT: { origin: "common", passedAt: null } } satisfies Prisma.SavedCheckWhereInput;

export async function listChecks(query: ChecksQuery): Promise<Page<Check>> {
  await saveFixesAsChecks();
  const { where, ...order } = newestFirst(query);
  const rows = await db().savedCheck.findMany({
    where: { ...where, origin: query.origin, ...(query.status && FAILING) },
    ...order,
    ...WITH_LESSON,
  });
  return toNewestPage(rows, query.limit, await asShown());
}

export async function summariseChecks(): Promise<ChecksSummary> {
  await saveFixesAsChecks();
  const { savedCheck } = db();
  const due = await savedCheck.count({ where: { edition: { not: await currentEdition() } } });
  const firstBroken = await savedCheck.findMany({
    where: BROKEN,
    orderBy: [{ passedAt: { sort: "desc", nulls: "last" } }, { id: "desc" }],
    take: SHOWN_BROKEN,
    ...WITH_LESSON,
  });
  return {
    total: await savedCheck.count(),
    failing: await savedCheck.count({ where: FAILING }),
    due,
    waitingFor: due === 0 ? null : ((await siteHoldUp()) ?? ((await isBudgetKept()) ? "budget" : null)),
    broken: await savedCheck.count({ where: BROKEN }),
    firstBroken: firstBroken.map(await asShown()),
  };
}

export async function asShown(): Promise<(row: CheckRow) => Check> {
  const [edition, library] = [await currentEdition(), await openLibrary()];
  return (row) => toCheck(row, edition, library);
}
