import "server-only";
import { z } from "zod";
import { REVIEW_REASONS, type ReviewReason, type ReviewView, reviewItem } from "@/lib/contracts/review";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { queryRows } from "@/lib/db/query-rows";
import { RECENT_MS } from "./examine";

const LATEST = 1_000;

/** A doubt weighs less than the draw, so that it cannot decide which of the sample are marked first. */
const WEIGHTS: Record<ReviewReason, number> = {
  thumb: 4,
  person: 3,
  repeated: 3,
  stop: 2,
  unwritten: 2,
  sample: 2,
  doubtful: 1.5,
};

const queued = z.object({
  messageId: z.string(),
  conversationId: z.string(),
  visitorId: z.string(),
  asked: z.string(),
  question: z.string(),
  groupId: z.string().nullable(),
  outcome: z.string(),
  reason: z.string().nullable(),
  sequel: z.string().nullable(),
  sampled: z.boolean(),
  thumbDown: z.boolean(),
  state: reviewItem.shape.state,
  retriedAt: z.date().nullable(),
  createdAt: z.date(),
});
export type Queued = z.output<typeof queued>;

/** Replies that say the same to questions that mean the same, newest first. */
export type Item = [Queued, ...Queued[]];

const COLUMNS = Prisma.sql`
  "messageId", e."conversationId", "visitorId", asked, question, "groupId", outcome, reason, sequel, sampled,
  state::text, "retriedAt", e."createdAt",
  EXISTS (SELECT FROM "Message" WHERE id = e."messageId" AND feedback = 'down' OFFSET 0) AS "thumbDown"`;

/** The latest replies of a view, newest first. */
export async function readQueue(view: ReviewView): Promise<Queued[]> {
  if (view === "closed") {
    return queryRows(db(), queued)`
      SELECT ${COLUMNS} FROM (
        SELECT * FROM "ExaminedReply" WHERE "closedAt" IS NOT NULL ORDER BY "closedAt" DESC LIMIT ${LATEST}) e
      ORDER BY "closedAt" DESC, "createdAt" DESC`;
  }
  const since = new Date(Date.now() - RECENT_MS);
  // A thumb comes and goes at any time, so it is read from the message, by the partial index Message_thumbs_down.
  return queryRows(db(), queued)`
    SELECT ${COLUMNS} FROM (
      (SELECT * FROM "ExaminedReply" WHERE state = ${view}::text::"ReviewState" AND "createdAt" > ${since}
        ORDER BY "createdAt" DESC LIMIT ${LATEST})
      UNION ALL
      SELECT quiet.* FROM (
        SELECT id FROM "Message" WHERE ${view === "open"} AND feedback = 'down' AND "createdAt" > ${since}
        ORDER BY "createdAt" DESC LIMIT ${LATEST}) thumbed,
        LATERAL (SELECT * FROM "ExaminedReply" WHERE "messageId" = thumbed.id AND state = 'quiet' LIMIT 1) quiet) e
    ORDER BY "createdAt" DESC, "messageId" DESC`;
}

/** All that still waits for a mark or a fix, newest first. */
export async function readUnsettled(): Promise<Queued[]> {
  const rows = [...(await readQueue("open")), ...(await readQueue("wrong"))];
  return rows.sort((one, other) => other.createdAt.getTime() - one.createdAt.getTime());
}

export function groupKey({ groupId, messageId }: Pick<Queued, "groupId" | "messageId">): string {
  return groupId ?? messageId;
}

export function itemKey(row: Pick<Queued, "groupId" | "messageId" | "outcome">): string {
  return `${groupKey(row)} ${row.outcome}`;
}

export function gather(rows: Queued[], keyOf: (row: Queued) => string = itemKey): Item[] {
  const items = new Map<string, Item>();
  for (const row of rows) {
    const item = items.get(keyOf(row));
    if (item) item.push(row);
    else items.set(keyOf(row), [row]);
  }
  return [...items.values()];
}

/** Each visitor counts once, by their weightiest reason. */
export function weightiestFirst(items: Item[]): Item[] {
  const weightOf = (item: Item): number =>
    gather(item, ({ visitorId }) => visitorId)
      .map((own) => Math.max(1, ...reasonsOf(own).map((reason) => WEIGHTS[reason])))
      .reduce((sum, weight) => sum + weight);
  const weights = new Map(items.map((item) => [item, weightOf(item)]));
  return items.toSorted((one, other) => weights.get(other)! - weights.get(one)!);
}

export function reasonsOf(rows: Queued[]): ReviewReason[] {
  const given = rows.flatMap((row) => [row.reason, row.sequel, row.sampled && "sample", row.thumbDown && "thumb"]);
  return REVIEW_REASONS.filter((reason) => given.includes(reason));
}

export function visitorsIn(rows: Queued[]): number {
  return new Set(rows.map(({ visitorId }) => visitorId)).size;
}
