import { type Topic, topicOf } from "@/lib/articles/page-topic";
import { type StandingSettings, standingOf } from "@/lib/articles/standing";
import { closedSetOf } from "@/lib/assistant/rules/closed-sets";
import type { Locale } from "@/lib/contracts/locale";
import { pathOfAddress } from "@/lib/contracts/path-of-address";
import type { Article, Library } from "@/lib/search/library";
import { plainText } from "@/lib/search/plain-text";

const OWN_PAGES_READ = 500;
const LONGEST_TITLE = 60;
const OFFERED = 3;
const LEAST_BYTES = 80;
const ORDER: (Topic | "question" | undefined)[] = [
  "contact",
  "prices",
  "services",
  "question",
  "faq",
  "about",
  undefined,
];
const GREETING = /^(welcome|thank|hello|home(page)?$|欢迎|感谢|谢谢|首页)|[!！]$/i;
const HOME = /^\/((en|zh|cn)([-_]\w+)?)?$/;

/** Titles of the firm's own pages: a title is always answered with its page. */
export function defaultStarters(library: Library, settings: StandingSettings, locale: Locale): string[] {
  const now = new Date();
  const pages = library
    .list(library.size)
    .filter((card) => card.locale === locale && standingOf(card, settings, now) === "own")
    .slice(0, OWN_PAGES_READ)
    .flatMap(({ slug }) => library.read(slug) ?? [])
    .filter((page) => isWorthAsking(page, library));
  const full = pages.some(hasSubstance)
    ? pages.filter((page) => hasSubstance(page) || isQuestion(page.card.title))
    : pages;
  const candidates = full.map((page) => ({ card: page.card, topic: topicOfPage(page) }));
  const groups = ORDER.map((topic) => candidates.filter((candidate) => candidate.topic === topic));
  // One of each topic comes before a second of any, and a page of no known topic comes last.
  const ranked = [...groups.slice(0, -1).flatMap((group) => group.slice(0, 1)), ...groups.flat()];
  return [...new Set(ranked.map(({ card }) => card.title))].slice(0, OFFERED);
}

function isWorthAsking({ card: { title, url, locale }, passages }: Article, library: Library): boolean {
  if (title.length > LONGEST_TITLE || passages.length === 0 || GREETING.test(title) || closedSetOf(title)) return false;
  const path = pathOfAddress(url);
  const isHome = HOME.test(path) && !url.includes("?");
  const isLegal = [title, ...path.split("/")].some((name) => topicOf(name) === "legal");
  // Of two pages with one title, a tap might bring the other.
  return !isHome && !isLegal && library.titled(title).filter(({ card }) => card.locale === locale).length === 1;
}

function hasSubstance({ body }: Article): boolean {
  return Buffer.byteLength(plainText(body.slice(0, 2_000))) >= LEAST_BYTES;
}

function topicOfPage({ card: { title, url } }: Article): (typeof ORDER)[number] {
  return isQuestion(title) ? "question" : (topicOf(title) ?? topicOf(pathOfAddress(url).split("/").pop() ?? ""));
}

function isQuestion(title: string): boolean {
  return /[?？]$/.test(title);
}
