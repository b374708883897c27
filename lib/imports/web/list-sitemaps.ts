import "server-only";
import { setImmediate as breathe } from "node:timers/promises";
import { IMPORT_LIMITS } from "@/lib/contracts/imports";
import type { FeedEntry } from "../parse/read-feed";
import type { Sitemap } from "../parse/read-sitemap";
import type { Item, Reading } from "../reading";
import { REASONS } from "../reasons";
import { asRefusal, Refusal } from "../refusal";
import { type Crawler, download, type Visit } from "./download";
import { isSameSite, isUnder, onOriginOf, pageKey } from "./page-key";

/** `isWhole`: a sitemap listed pages. A feed, which may stand in for one, lists only the latest. */
export type Listing = { pages: Item[]; problems: Reading[]; isWhole: boolean };

const MOST_SITEMAPS = 500;
const ADDRESSES_AT_ONCE = 200;

/** The sitemaps that robots.txt names, else the first of the usual places that has one. */
export async function findSitemaps(crawler: Crawler, root: string): Promise<Listing> {
  const named = (await crawler.client.sitemapsOf(root))
    .flatMap((url) => URL.parse(url, root)?.href ?? [])
    .filter((url) => /^https?:/.test(url));
  const folder = new URL(root).pathname.replace(/\/?$/, "/");
  const usual = ["/sitemap.xml", ...(/\.\w+\/$/.test(folder) ? [] : [`${folder}sitemap.xml`]), "/sitemap_index.xml"];
  const all: Listing = { pages: [], problems: [], isWhole: false };
  for (const addresses of [named, ...[...new Set(usual)].map((path) => [new URL(path, root).href])]) {
    const listing = await listSitemaps(crawler, root, addresses, { guessed: addresses !== named });
    all.problems.push(...listing.problems);
    if (listing.pages.every(({ key }) => key === pageKey(root))) continue;
    all.pages = all.pages.concat(listing.pages);
    if (listing.isWhole) return { ...all, isWhole: true };
  }
  return all;
}

/** The pages under `root`, whichever host keeps the sitemap. It stops one past the limit, which is enough to report that. */
export async function listSitemaps(
  crawler: Crawler,
  root: string,
  addresses: string[],
  { guessed, first }: { guessed?: boolean; first?: Visit },
): Promise<Listing> {
  const listing: Listing = { pages: [], problems: [], isWhole: false };
  const queue = new Set(addresses);
  let count = 0;
  for (const address of queue) {
    if (listing.pages.length > IMPORT_LIMITS.items) break;
    const item = { key: `sitemap:${pageKey(address)}`, name: address };
    if (++count > MOST_SITEMAPS)
      return { ...listing, problems: [{ ...item, type: "failed", reason: REASONS.tooMany }] };
    const target = isSameSite(address, root) ? onOriginOf(root, address) : address;
    const visit = (count === 1 && first) || (await download(crawler, target).catch(asRefusal));
    if (visit instanceof Refusal || (visit.type !== "sitemap" && visit.type !== "feed")) {
      const { reason, kind } = visit instanceof Refusal ? visit : new Refusal(REASONS.notSitemap);
      // Where a guess finds nothing, nothing is amiss.
      if (guessed && count === 1 && kind !== "failed") continue;
      listing.problems.push({
        ...item,
        type: kind === "failed" || reason.en === REASONS.damaged.en ? "failed" : "skipped",
        reason,
      });
      continue;
    }
    const { pages, sitemaps } = visit.type === "feed" ? asSitemap(visit.entries) : visit;
    for (const inner of sitemaps) queue.add(inner);
    for (const [index, { url, date }] of pages.entries()) {
      // Keying a large sitemap's addresses takes long, with no query or request in between.
      if (index % ADDRESSES_AT_ONCE === 0) await breathe();
      if (!isUnder(url, root)) continue;
      listing.pages.push({ key: pageKey(url), name: onOriginOf(root, url), hint: { date } });
      listing.isWhole ||= visit.type === "sitemap";
    }
  }
  return listing;
}

function asSitemap(entries: FeedEntry[]): Sitemap {
  return { pages: entries.flatMap(({ found: { url, date } }) => (url ? [{ url, date }] : [])), sitemaps: [] };
}
