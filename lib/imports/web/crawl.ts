import "server-only";
import type { ImportOptions } from "@/lib/contracts/imports";
import { fileTypeOf } from "../file-types";
import type { Item, Plan, EarlierProgress, Reading } from "../reading";
import { REASONS } from "../reasons";
import { asRefusal, Refusal } from "../refusal";
import { SAMPLE, sampleOf } from "../repeats";
import { type Crawler, download, type Visit } from "./download";
import { Frontier } from "./frontier";
import { isSameSite, isUnder, onOriginOf, pageKey } from "./page-key";
import { planCrawl, type Start } from "./plan-crawl";
import { PoliteClient } from "./polite-client";
import { type Fetched, readAhead } from "./read-ahead";
import { readFeedEntry } from "./read-feed-entry";
import { readPage } from "./read-page";
import { AskedToWait } from "./retry-after";

export type Crawl = {
  url: string;
  options: ImportOptions;
  /** From an earlier attempt. */
  plan: Plan | null;
  progress: EarlierProgress;
  /** The pages of earlier imports. Each is asked for again, since only the site can say that one is gone. */
  known: Item[];
  signal: AbortSignal;
};

const FAILURES_IN_A_ROW = 20;
const WAITS_FOR_ONE_PAGE = 2;
const ASSET =
  /\.(jpe?g|png|gif|webp|avif|svg|ico|bmp|css|m?js|json|xml|rss|atom|zip|gz|tgz|rar|7z|exe|dmg|apk|mp[34]|mov|webm|woff2?|ttf)$/i;

export async function* crawl({ url, options, plan: earlier, progress, known, signal }: Crawl): AsyncGenerator<Reading> {
  const crawler = { client: new PoliteClient(signal), encoding: options.encoding };
  const frontier = new Frontier(progress, options.exclude);
  const start = earlier ? undefined : await planCrawl(crawler, url, options.scope);
  const plan = earlier ?? withSample(start as Start, frontier);
  if (start) yield* [...start.problems, ...frontier.add(firstItems(start, known)), { type: "plan", plan } as const];

  const ahead: Fetched = new Map(start?.first && start.pages[0] ? [[start.pages[0].key, start.first]] : []);
  try {
    yield* readAhead(crawler, plan, ahead);
  } catch (error) {
    const busy = frontier.waiting(pageKey(plan.sample?.find((address) => !ahead.has(pageKey(address))) ?? url));
    if (error instanceof AskedToWait && busy) yield putOff(busy, error);
    throw error;
  }

  let failures = 0;
  for (let item = frontier.next(); item; item = frontier.next()) {
    const fetched = ahead.get(item.key);
    ahead.delete(item.key);
    let readings: Reading[];
    try {
      readings = await readItem(crawler, item, plan, frontier, fetched);
    } catch (error) {
      if (error instanceof AskedToWait) yield putOff(item, error);
      throw error;
    }
    yield* readings;
    failures = readings.at(-1)?.type === "failed" ? failures + 1 : 0;
    if (failures >= FAILURES_IN_A_ROW) throw new Refusal(REASONS.siteDown);
  }
}

/** One page that is always busy must not keep the rest from being read. */
function putOff(item: Item, { seconds }: AskedToWait): Reading {
  const waits = (item.hint?.waits ?? 0) + 1;
  if (waits > WAITS_FOR_ONE_PAGE) return { ...item, type: "failed", reason: REASONS.askedToWait(seconds) };
  return { ...item, type: "pending", hint: { ...item.hint, waits } };
}

/** From the sitemap, or else from the first page's links. */
function withSample({ plan, pages, first }: Start, frontier: Frontier): Plan {
  if (plan.method !== "sitemap" && plan.method !== "links") return plan;
  const linked = first && !(first instanceof Refusal) ? linksOf(first, plan) : [];
  const sample = sampleOf(
    [...pages, ...linked].filter(({ name }) => !frontier.excludes(name) && !fileTypeOf(name.replace(/\.html?$/i, ""))),
  );
  return sample.length < SAMPLE.fewest ? plan : { ...plan, sample: sample.map(({ name }) => name) };
}

/** Known pages come before new ones, so that of two with the same words the one already stored stays. */
function firstItems({ plan, pages, first }: Start, known: Item[]): Item[] {
  const listed = new Map(pages.map((page) => [page.key, page]));
  const knownKeys = new Set(known.map(({ key }) => key));
  const unlisted = plan.method === "feed" || plan.method === "page" ? [] : known.filter(({ key }) => !listed.has(key));
  const items = [
    ...pages.slice(0, first ? 1 : 0),
    ...pages.filter(({ key }) => knownKeys.has(key)),
    ...unlisted,
    ...pages,
  ];
  return items.map((item) => (knownKeys.has(item.key) ? { ...item, hint: { ...item.hint, known: true } } : item));
}

async function readItem(
  crawler: Crawler,
  item: Item,
  plan: Plan,
  frontier: Frontier,
  fetched: Visit | Refusal | undefined,
): Promise<Reading[]> {
  const excluded: Reading[] = [{ ...item, type: "gone", reason: REASONS.excluded }];
  if (frontier.excludes(item.name)) return excluded;
  if (item.hint?.entry) return [await readFeedEntry(crawler, item, item.hint.entry, plan)];
  const mayFollow = (target: string): boolean => isSameSite(target, plan.root);
  const visit = fetched ?? (await download(crawler, item.name, mayFollow).catch(asRefusal));
  // Being turned away is a failure only at a page that used to be open.
  const turnedAway = item.hint?.known ? "failed" : "skipped";
  if (visit instanceof Refusal)
    return [{ ...item, type: visit.kind === "denied" ? turnedAway : visit.kind, reason: visit.reason }];
  if (plan.method !== "page" && !isUnder(visit.url, plan.root)) {
    return [{ ...item, type: visit.isTemporary ? turnedAway : "gone", reason: REASONS.leadsAway(visit.url) }];
  }
  if (frontier.excludes(visit.url)) return excluded;
  const facts: Reading[] = visit.type === "page" ? [{ type: "facts", facts: visit.facts }] : [];
  const readings = readPage(item, visit, plan, frontier).map((reading) => unlessTwin(reading, frontier));
  return [...facts, ...frontier.add(linksOf(visit, plan)), ...readings];
}

function unlessTwin(reading: Reading, frontier: Frontier): Reading {
  if (reading.type !== "found" || !reading.fingerprint) return reading;
  const { key, name, hint, fingerprint } = reading;
  const twin = frontier.twinOf(fingerprint, name);
  return twin ? { key, name, hint, fingerprint, type: "gone", reason: REASONS.samePage(twin) } : reading;
}

function linksOf(visit: Visit, { method, root }: Plan): Item[] {
  if (method !== "links" || visit.type !== "page" || visit.nofollow) return [];
  return visit.links
    .filter((link) => isUnder(link, root) && !ASSET.test(new URL(link).pathname))
    .map((link) => ({ key: pageKey(link), name: onOriginOf(root, link) }));
}
