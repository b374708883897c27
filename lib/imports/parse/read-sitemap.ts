import { DOMParser } from "linkedom";
import { REASONS } from "../reasons";
import { Refusal } from "../refusal";
import { webAddressOf } from "./html/parse-html";
import { isAddress } from "./is-address-list";
import { statedDate } from "./stated-date";

export type Sitemap = { pages: { url: string; date?: string }[]; sitemaps: string[] };

export function readSitemap(xml: string, url: string): Sitemap {
  // The parser forgives a file that was cut short, which would pass for a smaller site.
  if (!/<\/(\w+:)?(urlset|sitemapindex)\s*>|<(urlset|sitemapindex)[^>]*\/>/.test(xml))
    throw new Refusal(REASONS.damaged);
  const root = new DOMParser().parseFromString(xml, "text/xml").documentElement as unknown as Element;
  const entries = [...root.children].flatMap((entry) => {
    const field = (name: string): string | null | undefined =>
      [...entry.children].find((child) => nameOf(child) === name)?.textContent;
    const address = webAddressOf(field("loc"), url);
    return address ? [{ url: address, date: statedDate(field("lastmod")) }] : [];
  });
  return nameOf(root) === "sitemapindex"
    ? { pages: [], sitemaps: entries.map((entry) => entry.url) }
    : { pages: entries, sitemaps: [] };
}

/** A sitemap as text: one address a line. */
export function readAddressList(text: string, url: string): Sitemap {
  const addresses = text.split(/[\r\n]+/).flatMap((line) => (isAddress(line) && webAddressOf(line.trim(), url)) || []);
  return { pages: addresses.map((address) => ({ url: address })), sitemaps: [] };
}

function nameOf(element: Element): string {
  return element.tagName.toLowerCase().replace(/^\w+:/, "");
}
