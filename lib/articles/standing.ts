import { tzOffset } from "@date-fns/tz";
import type { PageKind, PageMarkup, Standing } from "@/lib/contracts/articles";
import { pathOfAddress, pathsAbove } from "@/lib/contracts/path-of-address";
import type { Settings } from "@/lib/contracts/settings/settings";
import type { StandingCorrection } from "@/lib/contracts/settings/standings";
import { topicOf, wordCount } from "./page-topic";

export type PageSigns = { url?: string | null; title: string; date?: string; markup?: PageMarkup | null };

/** `lastDay` is an event's, where it has one. */
export type PlacedPage = { slug: string; url: string; kind: PageKind; lastDay?: string };
export type StandingSettings = Pick<Settings, "standings" | "timeZone">;

const JOURNAL =
  /^(\w+[-_])?(blogs?|news)([-_]?(and-\w+|room|letters?|list|show|view|info|detail|center))?$|^(posts?|archives?|press(-releases?)?|announcements?|insights|updates|xinwen\w*|dongtai|xwzx|xwdt|gsxw|hyxw|gsdt|hydt|tzgg)$|新闻|资讯|动态|博客|公告/;
/** Its first page is the firm's own, and those under it are posts. */
const COLLECTION =
  /^(articles?|stories|cases?|case-\w+|\w+-(stories|cases)|publications|journal|tags?|categor(y|ies)|\w*anli|\w*zixun|wenzhang|cgal|jdal)$|案例|文章/;
const EVENTS = /^((past|upcoming)-)?(events?|whats-on|calendar|webinars?|exhibitions?|gigs|meetups?|huodong\w*)$|活动$/;
const MANUAL = /^(docs?|documentation|help|hc|support|kb|knowledge-?base|manual|wiki|bangzhu)$/;
const DATED_PATH = /\/(19|20)\d\d([-/_]?(0[1-9]|1[0-2])([-/_]?[0-3]\d)?[-/_.]|\/.)|\/t?20\d\d[01]\d[0-3]\d/;
const LANGUAGE = /^(en|zh|cn)([-_]\w+)?$/;
const HEADLINE_WORDS = 4;

/** What a page is, from the strongest sign to the weakest. */
export function kindOf({ url, title, date, markup }: PageSigns): PageKind {
  const address = url ? URL.parse(url) : null;
  const path = address ? pathOfAddress(address.pathname) : "";
  const parts = path.split("/").filter((part) => part && !LANGUAGE.test(part));
  const name = parts.pop()?.replace(/\.[a-z]{3,5}$/, "") ?? "";
  const sections = [address?.hostname.match(/^([^.]+)\..+\./)?.[1] ?? "", ...parts];
  const isNumbered = /[?&](p|id|aid)=\d/.test(address?.search ?? "");
  if (isNumbered) sections.push(name);
  else if (address && (!name || EVENTS.test(name))) return "own";
  const isUnder = (section: RegExp): boolean => sections.some((part) => section.test(part));

  if (markup?.type === "event" || isUnder(EVENTS)) return "event";
  // Some site builders mark every page as a post, and some keep every page under /blog.
  const isUsualPage = Boolean(topicOf(name || title)) && wordCount(title) <= HEADLINE_WORDS * 2;
  if (isUsualPage && (parts.length === 0 || (!date && !DATED_PATH.test(path) && !isUnder(JOURNAL)))) return "own";
  if (isUnder(JOURNAL) || JOURNAL.test(name) || DATED_PATH.test(path)) return "post";
  if (markup?.type === "page" || isUsualPage || isUnder(MANUAL) || topicOf(parts[0] ?? "") === "services") return "own";
  if (isUnder(COLLECTION) || /[?&]p=\d/.test(address?.search ?? "")) return "post";
  if (parts.some(topicOf)) return "own";
  if (markup?.type === "post") return "post";
  // Contact and price pages carry dates too, so a date counts only at an address that reads like a post's.
  const isHeadline = wordCount(address ? name : title) >= HEADLINE_WORDS || /\d{3}/.test(name);
  return date && (isHeadline || parts.length >= 2) ? "post" : "own";
}

/** Whether a page speaks for the firm today. An event does until its day is over. */
export function standingOf(page: PlacedPage, settings: StandingSettings, now: Date): Standing {
  const corrected = correctionOf(page, settings.standings);
  if (corrected) return corrected.standing;
  if (page.kind !== "event") return page.kind;
  const today = new Date(now.getTime() + tzOffset(settings.timeZone, now) * 60_000).toISOString().slice(0, 10);
  return page.lastDay && page.lastDay < today ? "past" : "own";
}

const correctionsByTarget = new WeakMap<StandingCorrection[], Map<string | undefined, StandingCorrection>>();

/** The most specific one. A slug never starts with a slash, so slugs and paths share one map. */
export function correctionOf(
  { slug, url }: Pick<PlacedPage, "slug" | "url">,
  corrections: StandingCorrection[],
): StandingCorrection | undefined {
  if (corrections.length === 0) return undefined;
  const byTarget =
    correctionsByTarget.get(corrections) ?? new Map(corrections.map((one) => [one.slug ?? one.path, one]));
  correctionsByTarget.set(corrections, byTarget);
  return byTarget.get([slug, ...pathsAbove(pathOfAddress(url))].find((target) => byTarget.has(target)) ?? "");
}
