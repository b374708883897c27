import "server-only";
import { setImmediate as nextTick } from "node:timers/promises";
import { z } from "zod";
import { db } from "@/lib/db/database";
import { queryRows } from "@/lib/db/query-rows";
import { toCard } from "./article-card";
import type { SearchIndex } from "./search-index";

/** `revision` is that of the last change that the index has. It holds the articles that are `published`, or not. */
export type FollowedIndex = { index: SearchIndex; revision: bigint; published: boolean };

/** No article can have this slug. A trigger on what is taught writes it. */
const LESSONS = "/lessons";
const BATCH_ARTICLES = 100;
const BATCH_BYTES = 500_000;
const LONGEST_HOLD_MS = 15;

const changed = z.object({ slug: z.string(), revision: z.bigint(), waiting: z.bigint() });
const changeRow = z.union([
  changed.extend({
    title: z.string(),
    summary: z.string(),
    body: z.string(),
    url: z.string().nullable(),
    locale: z.string(),
    sourceDate: z.date().nullable(),
    markup: z.unknown(),
  }),
  changed.extend({ body: z.null() }),
]);
type Change = z.output<typeof changeRow>;

/** Applies the changes made since, oldest first, pausing so that other requests are served meanwhile. */
export async function catchUp(followed: FollowedIndex): Promise<void> {
  let pausedAt = performance.now();
  for (let isBehind = true; isBehind;) {
    const changes = await changesAfter(followed);
    for (const change of changes) {
      const { index } = followed;
      const steps = change.body === null ? index.remove(change.slug) : index.add(toCard(change), change.body);
      while (!steps.next().done) {
        if (performance.now() - pausedAt < LONGEST_HOLD_MS) continue;
        await nextTick();
        pausedAt = performance.now();
      }
      if (change.slug === LESSONS) index.lessonsRevision = change.revision;
      followed.revision = change.revision;
    }
    const waiting = Number(changes[0]?.waiting ?? 0);
    isBehind = waiting === BATCH_ARTICLES || waiting > changes.length;
    if (isBehind) await nextTick();
  }
}

/** The body is null for an article that is deleted, or not for this index. */
function changesAfter({ revision, published }: FollowedIndex): Promise<Change[]> {
  return queryRows(db(), changeRow)`
    SELECT * FROM (
      SELECT change.slug, change.revision, title, summary, body, url, locale, "sourceDate", markup, count(*) OVER () AS waiting,
        sum(octet_length(body)) OVER (ORDER BY revision ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS "bytesBefore"
      FROM (SELECT * FROM "ArticleChange" WHERE revision > ${revision} ORDER BY revision LIMIT ${BATCH_ARTICLES}) change
      LEFT JOIN LATERAL (SELECT * FROM "Article" WHERE slug = change.slug AND published = ${published} LIMIT 1) article ON true
    ) batch
    WHERE coalesce("bytesBefore", 0) < ${BATCH_BYTES} ORDER BY revision`;
}
