import { readingsOf } from "../files/readings-of";
import { hashOf } from "../keys";
import type { FoundArticle, Item, Plan, Reading } from "../reading";
import { REASONS } from "../reasons";
import type { Visit } from "./download";
import type { Frontier } from "./frontier";
import { cleanAddress, isSameSite, onOriginOf, pageKey, slugOfPage } from "./page-key";

/** What one fetched page comes to. The reading of `item` itself is the last. */
export function readPage(item: Item, visit: Visit, plan: Plan, frontier: Frontier): Reading[] {
  if (visit.noindex) return [{ ...item, type: "gone", reason: REASONS.noindex }];
  if (visit.type === "feed" || visit.type === "sitemap") return [{ ...item, type: "passed" }];
  const url = ownAddress(visit);
  const own = { key: pageKey(url), name: url };
  if (own.key === item.key) return readContent(item, url, visit, plan);
  // A passing redirect, as to a sign-in or maintenance page, says nothing of the page that was there.
  if (visit.isTemporary && item.hint?.known) return [{ ...item, type: "failed", reason: REASONS.leadsAway(visit.url) }];
  const content = frontier.claim(own.key)
    ? readContent({ ...own, hint: { date: item.hint?.date } }, url, visit, plan)
    : [];
  return [...content, { ...item, type: "gone", reason: REASONS.samePage(url) }];
}

/** Of the words alone: one page at two addresses resolves its relative links in two ways. */
function fingerprintOf({ title, body }: FoundArticle): string {
  return hashOf(title, body.replace(/\]\([^\s)]*\)/g, "]"));
}

function readContent(item: Item, url: string, visit: Visit, plan: Plan): Reading[] {
  if (visit.type === "file") {
    const linked = (found: FoundArticle): FoundArticle => ({ ...found, url: found.url ?? url });
    return readingsOf(
      item,
      visit.parts.map((part) => ("found" in part ? { ...part, found: linked(part.found) } : part)),
    );
  }
  if (visit.type !== "page") return [];
  // Someone who asks for just this page has decided that it is an article.
  const problem = visit.problem === "listing" && plan.method === "page" ? undefined : visit.problem;
  if (problem) {
    return [
      {
        ...item,
        type: problem === "listing" || problem === "notFoundPage" ? "gone" : "skipped",
        reason: REASONS[problem],
      },
    ];
  }
  const slug = slugOfPage(url);
  const { title, date = item.hint?.date } = visit.content;
  const found = { ...visit.content, title: title || slug, date, url, slug, published: true };
  return [{ ...item, type: "found", found, fingerprint: fingerprintOf(found) }];
}

/** Some themes name the home page as every page's canonical one, which is not to be believed. */
function ownAddress(visit: Visit): string {
  const canonical = visit.type === "page" ? visit.canonical : undefined;
  const isBelieved = canonical && isSameSite(canonical, visit.url) && /[/?]/.test(pageKey(canonical));
  return isBelieved ? onOriginOf(visit.url, canonical) : cleanAddress(visit.url);
}
