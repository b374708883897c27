import type { SiteFact } from "@/lib/contracts/settings/site";
import type { FoundArticle } from "../../reading";
import type { Repeats } from "../../repeats";
import { statedDate } from "../stated-date";
import { dropMenus } from "./chrome/drop-frame";
import { findContent } from "./find-content";
import { findFacts } from "./find-facts";
import { isListing } from "./is-listing";
import { linkedData, textsOf, type Thing } from "./linked-data";
import { markupOf, microdata, openGraphOf } from "./page-markup";
import { namesOfPage, takeTitle } from "./page-title";
import { lossesOf, unreadTables } from "./page-warnings";
import { all, metaContents, parseFragment, textOf, webAddressOf } from "./parse-html";
import { addStatedAnswers } from "./seen/add-stated-answers";
import { decodeEmails } from "./seen/decode-emails";
import { finishStream } from "./seen/finish-stream";
import { flattenCode } from "./seen/flatten-code";
import { showAsSeen } from "./seen/show-as-seen";
import { markdownOfSeen } from "./to-markdown";

export type HtmlPage = {
  content: Pick<FoundArticle, "title" | "body" | "summary" | "date" | "markup" | "warnings">;
  /** Why it is no article, if it is none. */
  problem?: "listing" | "needsScript" | "empty" | "notFoundPage";
  /** Its directions to robots, such as "noindex, nofollow". */
  robots: string;
  canonical?: string;
  /** Where a meta refresh sends the reader at once. */
  movedTo?: string;
  links: string[];
  facts: SiteFact[];
  /** All that it shows, for finding what a site repeats. */
  lines: string[];
};

const WAITING =
  /^(loading|please wait|加载中|正在加载)\W*$|^.{0,80}(enable|requires?|启用|开启|需要).{0,20}javascript.{0,80}$/is;
const NOT_FOUND = /^(error )?(404\W*)?(404|(page )?not found|页面(不存在|未找到)|找不到(该)?页面)[.!。！]?$/i;

export function readHtml(html: string, url: string | undefined, repeats?: Repeats): HtmlPage {
  const root = parseFragment(html);
  finishStream(root);
  const stated = webAddressOf(root.querySelector("base[href]")?.getAttribute("href"), url);
  const canonical = webAddressOf(root.querySelector("link[rel=canonical]")?.getAttribute("href"), stated ?? url);
  const base = stated ?? url ?? canonical;
  const links = all(root, "a[href], area[href], frame[src]").flatMap(
    (link) => webAddressOf(link.getAttribute("href") ?? link.getAttribute("src"), base) ?? [],
  );
  flattenCode(root);
  decodeEmails(root);
  const things = linkedData(root);
  const facts = findFacts(root, things);
  dropMenus(root);
  const names = namesOfPage(root);
  const around = {
    canonical,
    links: [...new Set(links)],
    robots: metaContents(root, "robots", "frontdesk").join(",").toLowerCase(),
    movedTo: webAddressOf(
      /^[01]\s*;\s*url\s*=\s*['"]?([^'"]+)/i.exec(metaContents(root, "refresh")[0] ?? "")?.[1],
      base,
    ),
    facts,
  };
  // Generators copy a page's description from its front matter, Markdown links and all.
  const summary = metaContents(root, "description", "og:description")[0]?.replace(/\[([^[\]]+)\]\([^\s()]+\)/g, "$1");
  const date = dateOf(root, things);
  const described = [...things, ...microdata(root)];
  const openGraph = openGraphOf(root);
  const hasScript = root.querySelector('script:not([type="application/ld+json"])') !== null;

  const hiddenTexts = showAsSeen(root);
  const found = findContent(root, names, repeats);
  const { content } = found;
  addStatedAnswers(content, things);
  const title = takeTitle(content, names);
  const isEmpty = !/[\p{L}\p{N}]/u.test(textOf(content));
  const isWaiting = hasScript && (isEmpty || WAITING.test(textOf(content)));
  const problems = {
    notFoundPage: NOT_FOUND.test(title) && textOf(content).length < 300,
    needsScript: isWaiting,
    empty: isEmpty,
    listing: isListing(content, url),
  };
  const problem = (Object.keys(problems) as (keyof typeof problems)[]).find((name) => problems[name]);
  const markup = markupOf(described, openGraph, title);
  const tables = unreadTables(content);
  const body = markdownOfSeen(content, base);
  const warnings = [...tables, ...lossesOf({ ...found, hiddenTexts, facts, article: `${title}\n${body}` })];
  const lines = found.lines.map(({ text }) => text);
  return { ...around, problem, lines, content: { title, body, summary, date, markup, warnings } };
}

/** When it last changed, else when it was published. */
function dateOf(root: Element, things: Thing[]): string | undefined {
  const times = all(root, "time").filter((time) => !time.closest("nav, aside, li, td"));
  return [
    ...metaContents(root, "article:modified_time", "og:updated_time", "datemodified"),
    ...things.flatMap((thing) => textsOf(thing.dateModified)),
    ...metaContents(root, "article:published_time", "datepublished", "date", "dc.date", "pubdate"),
    ...things.flatMap((thing) => textsOf(thing.datePublished)),
    ...times.slice(0, 1).map((time) => time.getAttribute("datetime") ?? textOf(time)),
  ]
    .map(statedDate)
    .find(Boolean);
}
