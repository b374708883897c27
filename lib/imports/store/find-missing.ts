import "server-only";
import type { Text } from "@/lib/contracts/locale";
import { db } from "@/lib/db/database";
import type { ImportEntry } from "@/lib/db/generated/client";
import { sourceKeyOf } from "../files/bundle-of";
import { wholeKeyOf } from "../keys";
import { REASONS } from "../reasons";
import type { Refusal } from "../refusal";
import type { Run } from "../runs/lease";
import { pageKey } from "../web/page-key";

/** `isSound`: the import found its source alive, and ran to its end. */
export type Ending = { isSound: boolean; refusal?: Refusal };

/** `isGone`: the site itself said that the page is no more. `name` is that of the page, or of a row's file. */
export type Absence = { cause: Text; isGone: boolean; name?: string };
export type Missing = Absence & { pageId: string };

type Said = Pick<ImportEntry, "key" | "name" | "outcome" | "reason" | "gone">;

const AT_ONCE = 250;
const NOTHING_TO_TAKE = [REASONS.empty, REASONS.needsScript, REASONS.excluded].map(({ en }) => en);

/** The source's earlier pages that this import found gone or emptied, or looked for and did not find. */
export async function* findMissing(run: Run, ending: Ending): AsyncGenerator<Missing> {
  for (let after = ""; ;) {
    const pages = await db().sourcePage.findMany({
      where: { sourceId: run.sourceId, createdAt: { lt: run.createdAt }, id: { gt: after } },
      select: { id: true, key: true },
      orderBy: { id: "asc" },
      take: AT_ONCE,
    });
    if (pages.length === 0) return;
    const entries = await db().importEntry.findMany({
      where: { importId: run.id, key: { in: [...new Set(pages.flatMap(({ key }) => [key, wholeKeyOf(key)]))] } },
      select: { key: true, name: true, outcome: true, reason: true, gone: true },
    });
    const said = new Map(entries.map((entry) => [entry.key, entry]));
    for (const { id, key } of pages) {
      const entry = said.get(key) ?? said.get(wholeKeyOf(key));
      const absence = entry ? absenceBy(entry, key) : absenceUnasked(key, run, ending);
      if (absence) yield { ...absence, pageId: id };
      after = id;
    }
  }
}

/** `entry` is the page's own, or that of the file which it was a row of. */
function absenceBy({ key, name, outcome, gone, ...entry }: Said, ofPage: string): Absence | undefined {
  const reason = entry.reason as Text | null;
  if (reason && (gone || NOTHING_TO_TAKE.includes(reason.en))) return { cause: reason, isGone: gone, name };
  // A file that could not be read says nothing of its rows.
  const wasReadWithout = outcome === "passed" || (key !== ofPage && outcome !== "skipped" && outcome !== "pending");
  return wasReadWithout ? { cause: REASONS.vanished, isGone: false, name } : undefined;
}

/** A zip or a folder is uploaded whole, as loose files are not. An address may itself be gone. */
function absenceUnasked(key: string, { url }: Run, { isSound, refusal }: Ending): Absence | undefined {
  if (url) {
    const isLost = refusal?.kind === "gone" && wholeKeyOf(key) === pageKey(url);
    return isLost ? { cause: refusal.reason, isGone: false, name: url } : undefined;
  }
  return isSound && !key.startsWith(`${sourceKeyOf("")}/`) ? { cause: REASONS.vanished, isGone: false } : undefined;
}
