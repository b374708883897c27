import "server-only";
import type { FoundArticle, Item, Plan, Reading } from "../reading";
import { REASONS } from "../reasons";
import { asRefusal, Refusal } from "../refusal";
import { type Crawler, download } from "./download";
import { isSameSite, pageKey } from "./page-key";

/** Where the feed has only a teaser, the entry's page on the same site has the rest. */
export async function readFeedEntry(
  crawler: Crawler,
  item: Item,
  entry: FoundArticle,
  { root }: Plan,
): Promise<Reading> {
  const asFound = (found: FoundArticle): Reading => ({ ...item, type: "found", found, fromFeed: true });
  const { url } = entry;
  if (item.hint?.whole || !url || !isSameSite(url, root)) return asFound(entry);
  const visit = await download(crawler, url, (target) => isSameSite(target, root)).catch(asRefusal);
  if (visit instanceof Refusal) {
    // The teaser must not replace the whole text of an earlier sync.
    const isKept = (visit.kind === "failed" || visit.kind === "denied") && item.hint?.known;
    return isKept ? { ...item, type: "failed", reason: visit.reason } : asFound(entry);
  }
  if (visit.noindex) return { ...item, type: "skipped", reason: REASONS.noindex };
  const isOwnPage = visit.type === "page" && !visit.problem && /[/?]/.test(pageKey(visit.url));
  if (!isOwnPage || visit.content.body.length < entry.body.length / 2) return asFound(entry);
  const { body, summary, date, warnings, markup = entry.markup } = visit.content;
  return asFound({ ...entry, body, summary, warnings, markup, date: date ?? entry.date });
}
