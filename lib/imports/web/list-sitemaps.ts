import "server-only";
import { setImmediate as breathe } from "node:timers/promises";
import { IMPORT_LIMITS } from "@/lib/contracts/imports";
import type { Item, Reading } from "../reading";
import { REASONS } from "../reasons";
import { asRefusal, Refusal } from "../refusal";
import { type Crawler, download, type Visit } from "./download";
import { isSameSite, isUnder, onOriginOf, pageKey } from "./page-key";

export type Listing = { pages: Item[]; problems: Reading[] };

const MOST_SITEMAPS = 500;
const ADDRESSES_AT_ONCE = 200;

/** The sitemaps that robots.txt names, else the first of the usual places that has one. */
export async function findSitemaps(crawler: Crawler, root: string): Promise<Listing> {
  const named = (await crawler.client.sitemapsOf(root)).flatMap((url) => URL.parse(url, root)?.href ?? []);
  const folder = new URL(root).pathname.replace(/\/?$/, "/");
  const usual = ["/sitemap.xml", ...(/\.\w+\/$/.test(folder) ? [] : [`${folder}sitemap.xml`]), "/sitemap_index.xml"];
  const problems: Reading[] = [];
  for (const addresses of [named, ...[...new Set(usual)].map((path) => [new URL(path, root).href])]) {
    const listing = await listSitemaps(crawler, root, addresses, { guessed: addresses !== named });
    problems.push(...listing.problems);
    if (listing.pages.some(({ key }) => key !== pageKey(root))) return { pages: listing.pages, problems };
  }
  return { pages: [], problems };
}

/** The pages under `root`. It stops one past the limit, which is enough to report that. */
export async function listSitemaps(
  crawler: Crawler,
  root: string,
  addresses: string[],
  { guessed, first }: { guessed?: boolean; first?: Visit },
): Promise<Listing> {
  const listing: Listing = { pages: [], problems: [] };
  const queue = new Set(addresses);
  let count = 0;
  for (const address of queue) {
    if (listing.pages.length > IMPORT_LIMITS.items) break;
    if (!isSameSite(address, root)) continue;
    const item = { key: `sitemap:${pageKey(address)}`, name: address };
    if (++count > MOST_SITEMAPS)
      return { ...listing, problems: [{ ...item, type: "failed", reason: REASONS.tooMany }] };
    const visit = (count === 1 && first) || (await download(crawler, onOriginOf(root, address)).catch(asRefusal));
    if (visit instanceof Refusal || visit.type !== "sitemap") {
      const { reason, kind } = visit instanceof Refusal ? visit : new Refusal(REASONS.damaged);
      // Where a guess finds nothing, nothing is amiss.
      if (guessed && count === 1 && kind !== "failed") continue;
      listing.problems.push({
        ...item,
        type: kind === "failed" || reason.en === REASONS.damaged.en ? "failed" : "skipped",
        reason,
      });
      continue;
    }
    for (const inner of visit.sitemaps) queue.add(inner);
    for (const [index, { url, date }] of visit.pages.entries()) {
      // Keying a large sitemap's addresses takes long, with no query or request in between.
      if (index % ADDRESSES_AT_ONCE === 0) await breathe();
      if (isUnder(url, root)) listing.pages.push({ key: pageKey(url), name: onOriginOf(root, url), hint: { date } });
    }
  }
  return listing;
}
