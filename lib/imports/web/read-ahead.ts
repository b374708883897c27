import "server-only";
import { parseInThread } from "../parse/parse-in-thread";
import type { Plan, Reading } from "../reading";
import { asRefusal, Refusal } from "../refusal";
import { findRepeats, SAMPLE } from "../repeats";
import { type Crawler, download, type Visit } from "./download";
import { isSameSite, isUnder, pageKey } from "./page-key";

/** Pages that need not be fetched again when their turn comes, by key. */
export type Fetched = Map<string, Visit | Refusal>;

/**
 * Compares the plan's sample before any page is stored. What they repeat goes into the plan, so that every page is read
 * the same way, also after a restart.
 */
export async function* readAhead(crawler: Crawler, plan: Plan, fetched: Fetched): AsyncGenerator<Reading> {
  const pages: string[][] = [];
  for (const address of plan.sample ?? []) {
    if (pages.length === SAMPLE.pages) break;
    let visit = fetched.get(pageKey(address));
    try {
      visit ??= await download(crawler, address, (target) => isSameSite(target, plan.root)).catch(asRefusal);
    } catch (error) {
      // One page that is always busy must not hold up every attempt.
      yield { type: "plan", plan: { ...plan, sample: plan.sample?.filter((other) => other !== address) } };
      throw error;
    }
    fetched.set(pageKey(address), visit);
    if (visit instanceof Refusal || visit.type !== "page" || !isUnder(visit.url, plan.root)) continue;
    if (!visit.problem || visit.problem === "listing") pages.push(visit.lines);
  }
  const repeats = (crawler.repeats = plan.repeats ?? findRepeats(pages));
  if (plan.sample) yield { type: "plan", plan: { ...plan, sample: undefined, repeats } };
  for (const [key, visit] of fetched) {
    if (!repeats || visit instanceof Refusal || visit.type !== "page") continue;
    const read = await parseInThread("readDownload", { ...visit.input, repeats }).catch(asRefusal);
    fetched.set(key, read instanceof Refusal ? read : { ...visit, ...read });
  }
}
