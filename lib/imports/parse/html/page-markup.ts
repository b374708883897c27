import type { PageMarkup } from "@/lib/contracts/articles";
import { statedDay } from "../stated-date";
import { textsOf, type Thing } from "./linked-data";
import { all, metaContents, textOf } from "./parse-html";

type OpenGraph = { type: string; isTagged: boolean };

const EVENT = /Event$|^Festival$|^Hackathon$/;
const POST = /Posting$|NewsArticle$/;
const PAGE = /^(Contact|About|FAQ)Page$/;

/** What a page says that it is. */
export function markupOf(things: Thing[], openGraph: OpenGraph, title: string): PageMarkup | undefined {
  const ofType = (type: RegExp): Thing[] =>
    things.filter((thing) => textsOf(thing["@type"]).some((name) => type.test(name.replace(/.*[/:]/, ""))));
  // A venue lists its next events on every page, so an event counts only on the page that bears its name.
  const events = ofType(EVENT).filter(({ name }) => isNamed(title, textsOf(name)[0] ?? ""));
  if (events.length > 0 || /event$/i.test(openGraph.type)) {
    const days = events.flatMap(({ startDate, endDate }) => textsOf([startDate, endDate]));
    const lastDay = days
      .flatMap((day) => statedDay(day) ?? [])
      .sort()
      .pop();
    return { type: "event", ...(lastDay && { lastDay }) };
  }
  // A page with several posts lists them.
  if (new Set(ofType(POST).map(({ headline }) => textsOf(headline)[0])).size === 1) return { type: "post" };
  if (ofType(PAGE).length > 0) return { type: "page" };
  // WordPress calls every page an article in Open Graph, but gives only posts an Article or tags.
  const isFiled = ofType(/^Article$/).length > 0 || openGraph.isTagged;
  return openGraph.type === "article" && isFiled ? { type: "post" } : undefined;
}

export function openGraphOf(root: Element): OpenGraph {
  return { type: metaContents(root, "og:type")[0] ?? "", isTagged: metaContents(root, "article:tag").length > 0 };
}

/** In the shape of JSON-LD. */
export function microdata(root: Element): Thing[] {
  return all(root, "[itemtype]").flatMap((item) => {
    const type = item.getAttribute("itemtype") ?? "";
    if (![EVENT, POST, /Page$/].some((known) => known.test(type))) return [];
    const property = (name: string): string | undefined => {
      const own = all(item, `[itemprop="${name}"]`).find((one) => one.parentElement?.closest("[itemtype]") === item);
      return own && (own.getAttribute("content") ?? own.getAttribute("datetime") ?? textOf(own));
    };
    const names = ["name", "headline", "startDate", "endDate"];
    return { "@type": type, ...Object.fromEntries(names.map((name) => [name, property(name)])) };
  });
}

function isNamed(title: string, name: string): boolean {
  const [page = "", event = ""] = [title, name].map((text) =>
    text.toLowerCase().replace(/&#?\w+;|[^\p{L}\p{N}]/gu, ""),
  );
  return event !== "" && (page.includes(event) || (event.includes(page) && page.length * 2 >= event.length));
}
