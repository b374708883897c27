import "server-only";
import type { Insights, InsightsQuery } from "@/lib/contracts/insights";
import { db } from "@/lib/db/database";
import { getSettings } from "@/lib/settings/get-settings";
import { countOutcomes } from "./count-outcomes";
import { countReplies } from "./count-replies";
import { countSample } from "./count-sample";
import { findTopics } from "./find-topics";
import { measureFollowUps } from "./measure-follow-ups";
import { periodOf } from "./period";

const SLICE_ROWS = 1_000;

export async function getInsights(query: InsightsQuery, sliceRows = SLICE_ROWS): Promise<Insights> {
  const period = periodOf(query, (await getSettings()).timeZone);
  const { from, to } = period;
  const replies = await countReplies(period, sliceRows);
  const outcomes = await countOutcomes(period, sliceRows);
  const usage = await db().dailyUsage.findMany({ where: { day: { gte: from, lte: to } } });
  const tokens = new Map(usage.map((row) => [row.day, row.tokens]));
  return {
    from,
    to,
    days: replies.map(({ up, down, ...day }) => ({ ...day, tokens: tokens.get(day.day) ?? 0 })),
    conversations: sum(Object.values(outcomes)),
    outcomes,
    ...(await measureFollowUps(period, sliceRows)),
    feedback: { up: sum(replies.map(({ up }) => up)), down: sum(replies.map(({ down }) => down)) },
    sample: await countSample(period),
    topics: await findTopics(period),
  };
}

function sum(counts: number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}
