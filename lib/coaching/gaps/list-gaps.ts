import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { Gap } from "@/lib/contracts/gaps";
import type { ListQuery, Page } from "@/lib/contracts/list";
import { badCursor } from "@/lib/db/page";
import { findMisses, type Miss } from "./find-misses";
import { groupMisses } from "./group-misses";

const OTHER_WORDINGS = 5;

/** Most asked first. */
export async function listGaps({ cursor = "0", limit }: ListQuery): Promise<Page<Gap>> {
  if (!/^\d+$/.test(cursor)) throw badCursor();
  const gaps = groupMisses(await findMisses())
    .map(toGap)
    .sort((one, other) => other.count - one.count);
  const end = Number(cursor) + limit;
  return { items: gaps.slice(Number(cursor), end), nextCursor: end < gaps.length ? String(end) : null };
}

/** The id of any of a gap's replies finds it, so that a link outlasts new misses. */
export async function missesOfGap(id: string): Promise<Miss[]> {
  return found(groupMisses(await findMisses()).find((misses) => misses.some((miss) => miss.messageId === id)));
}

export function toGap(misses: Miss[]): Gap {
  const latest = found(misses[0]);
  const timesAsked = new Map<string, number>();
  for (const { asked } of misses) timesAsked.set(asked, (timesAsked.get(asked) ?? 0) + 1);
  const [question = latest.asked, ...others] = [...timesAsked]
    .sort((one, other) => other[1] - one[1])
    .map(([asked]) => asked);
  const disliked = misses.filter((miss) => miss.thumbDown);
  const cited = disliked
    .flatMap((miss) => miss.citations ?? [])
    .flatMap(({ slug, title }) => (slug ? [[slug, title] as const] : []));
  return {
    id: latest.messageId,
    question,
    count: new Set(misses.map((miss) => miss.visitorId)).size,
    thumbsDown: disliked.length,
    otherWordings: others.slice(0, OTHER_WORDINGS),
    lastAskedAt: latest.at.toISOString(),
    conversationId: latest.conversationId,
    cited: [...new Map(cited)].map(([slug, title]) => ({ slug, title })),
  };
}
