import { unescape } from "node:querystring";
import { TRACKING } from "@/lib/contracts/path-of-address";
import { boundedKey } from "../keys";
import { slugFrom } from "../slugs";

const INDEX_PAGE = /\/(index|default)\.(html?|php|aspx?)$/i;

/** The same for every spelling of one page's address: scheme, "www.", escapes, index page, last slash and tracking. */
export function pageKey(address: string): string {
  const url = new URL(cleanAddress(address));
  url.searchParams.sort();
  return boundedKey(siteOf(url) + pathOf(url) + url.search);
}

/** What is fetched and cited: as the site spelled it, less what only follows a reader around. */
export function cleanAddress(address: string): string {
  const url = new URL(address);
  url.hash = "";
  url.pathname = url.pathname.replace(/;jsessionid=\w+/i, "");
  const kept = url.search.slice(1).split("&");
  url.search = kept.filter((pair) => pair && !TRACKING.test(pair.split("=")[0] ?? "")).join("&");
  return url.href;
}

export function isSameSite(one: string, other: string): boolean {
  return siteOf(new URL(one)) === siteOf(new URL(other));
}

/** "/help" holds "/help/returns", but not "/helpful". A root with a query is one page. */
export function isUnder(address: string, root: string): boolean {
  const [key, rootKey] = [pageKey(address), pageKey(root)];
  return key === rootKey || key.startsWith(`${rootKey}/`) || key.startsWith(`${rootKey}?`);
}

/** A sitemap often spells its own site with another scheme, or with "www.". */
export function onOriginOf(root: string, address: string): string {
  const { pathname, search } = new URL(cleanAddress(address));
  return new URL(root).origin + pathname + search;
}

export function slugOfPage(address: string): string {
  const url = new URL(cleanAddress(address));
  return slugFrom(pathOf(url).replace(/\.[a-z]{2,5}$/i, "") + unescape(url.search) || "home");
}

export function nameOfAddress(address: string): string {
  const url = new URL(address);
  return url.host + pathOf(url);
}

function siteOf(url: URL): string {
  return url.host.replace(/^www\./, "");
}

function pathOf(url: URL): string {
  return unescape(url.pathname).normalize().replace(/\/+/g, "/").replace(INDEX_PAGE, "").replace(/\/$/, "");
}
