import "server-only";
import type { ImportOptions } from "@/lib/contracts/imports";
import { boundedKey } from "../keys";
import type { FeedEntry } from "../parse/read-feed";
import type { Item, Plan, Reading } from "../reading";
import { REASONS } from "../reasons";
import { asRefusal, Refusal } from "../refusal";
import { type Crawler, download, type Visit } from "./download";
import { findSitemaps, listSitemaps } from "./list-sitemaps";
import { cleanAddress, isUnder, pageKey } from "./page-key";

/** `first` is what the first of `pages` turned out to be, so that it is not fetched twice. */
export type Start = { plan: Plan; pages: Item[]; problems: Reading[]; first?: Visit | Refusal };

/** Looks at the address to see what it is. A Refusal thrown here fails the import. */
export async function planCrawl(crawler: Crawler, address: string, scope: ImportOptions["scope"]): Promise<Start> {
  const first = await download(crawler, cleanAddress(address)).catch(asRefusal);
  if (first instanceof Refusal && (first.kind === "failed" || first.kind === "denied")) throw first;
  const landed = cleanAddress(first instanceof Refusal ? address : first.url);
  const start = { key: pageKey(landed), name: landed };

  if (!(first instanceof Refusal) && first.type === "feed") {
    if (first.entries.length === 0) throw new Refusal(REASONS.nothingListed);
    return { plan: { method: "feed", root: landed }, pages: feedItems(first.entries, start.key), problems: [] };
  }
  if (!(first instanceof Refusal) && first.type === "sitemap") {
    const root = new URL("/", landed).href;
    const listing = await listSitemaps(crawler, root, [landed], { first });
    if (listing.pages.length + listing.problems.length === 0) throw new Refusal(REASONS.nothingListed);
    return { plan: { method: "sitemap", root }, ...listing };
  }
  const isOnePage = scope === "page" || (!(first instanceof Refusal) && first.type === "file");
  const root = isOnePage ? landed : rootOf(address, landed);
  const { pages, problems, isWhole } = isOnePage
    ? { pages: [], problems: [], isWhole: false }
    : await findSitemaps(crawler, root);
  // A folder may have no page of its own, and still have pages under it.
  if (first instanceof Refusal && first.kind === "gone" && pages.length === 0) throw first;
  const method = isOnePage ? "page" : isWhole ? "sitemap" : "links";
  const hint = pages.find(({ key }) => key === start.key)?.hint;
  return { plan: { method, root }, pages: [{ ...start, hint }, ...pages], problems, first };
}

/** "/docs" that redirects to "/docs/intro" still means all of "/docs". */
function rootOf(address: string, landed: string): string {
  const { pathname, search } = new URL(cleanAddress(address));
  const asked = new URL(landed).origin + pathname + search;
  return isUnder(landed, asked) ? asked : landed;
}

/** Entries may have no link, or share one page, as a changelog's do. */
function feedItems(entries: FeedEntry[], feedKey: string): Item[] {
  const keys = entries.map(({ found }) => found.url && pageKey(found.url));
  const uses = new Map<string | undefined, number>();
  for (const key of keys) uses.set(key, (uses.get(key) ?? 0) + 1);
  return entries.map(({ id, found, whole }, index) => {
    const key = keys[index];
    const hasOwnPage = key && uses.get(key) === 1 && !found.url?.includes("#");
    return {
      key: hasOwnPage ? key : boundedKey(`${feedKey}#${id}`),
      name: found.url ?? found.title,
      hint: { entry: found, whole: whole || !hasOwnPage },
    };
  });
}
