import { parseFeed } from "feedsmith";
import type { FoundArticle } from "../reading";
import { slugFrom } from "../slugs";
import { clip, oneLine } from "../text";
import { all, parseFragment, textOf, webAddressOf } from "./html/parse-html";
import { toMarkdown } from "./html/to-markdown";
import { statedDate } from "./stated-date";

/** `whole` is false where the feed has only a description, which may be a teaser. */
export type FeedEntry = { id: string; found: FoundArticle; whole: boolean };

type Stated = { id?: string; title?: string; link?: string; content?: string; description?: string; date?: string };
type AtomText = { value?: string; type?: string } | undefined;

export function readFeed(xml: string, url: string): FeedEntry[] {
  return statedEntries(xml, url).map(({ id, link, content, description, date, ...stated }) => {
    const address = webAddressOf(link, url);
    const [full, teaser] = [parseFragment(content ?? ""), parseFragment(description ?? "")];
    const root = textOf(teaser).length > textOf(full).length * 2 ? teaser : full;
    for (const element of all(root, "script, style, iframe, form")) element.remove();
    const title = oneLine(stated.title) || clip(textOf(root), 60);
    const summary = root === full ? textOf(teaser) : undefined;
    const body = toMarkdown(root, address ?? url);
    const found = {
      title,
      body,
      summary,
      url: address,
      date: statedDate(date),
      markup: { type: "post" as const },
      slug: slugFrom(title),
      published: true,
    };
    return { id: id ?? title, found, whole: root === full && body !== "" };
  });
}

function statedEntries(xml: string, url: string): Stated[] {
  const parsed = parseFeed(xml.trimStart());
  if (parsed.format === "atom") {
    const base = webAddressOf(parsed.feed.xml?.base, url) ?? url;
    return (parsed.feed.entries ?? []).map((entry) => ({
      id: entry.id,
      title: textOf(parseFragment(asHtml(entry.title) ?? "")),
      link: webAddressOf(entry.links?.find(({ rel = "alternate" }) => rel === "alternate")?.href, base),
      content: asHtml(entry.content),
      description: asHtml(entry.summary),
      date: entry.updated ?? entry.published,
    }));
  }
  if (parsed.format === "json") return [];
  return (parsed.feed.items ?? []).map((item) => {
    const guid = "guid" in item ? item.guid : undefined;
    return {
      id: guid?.value,
      title: item.title?.replace(/&#?\w+;/g, (entity) => parseFragment(entity).textContent ?? ""),
      link: item.link ?? (guid?.isPermaLink === false ? undefined : webAddressOf(guid?.value, undefined)),
      content: item.content?.encoded,
      description: item.description,
      date: ("pubDate" in item ? item.pubDate : undefined) ?? item.dc?.dates?.[0],
    };
  });
}

/** Atom text is plain unless it says otherwise. */
function asHtml(text: AtomText): string | undefined {
  if (!text?.value || /html/.test(text.type ?? "")) return text?.value;
  return text.value
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replace(/\n\s*\n/g, "<p>");
}
