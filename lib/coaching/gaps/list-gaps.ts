import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { Gap } from "@/lib/contracts/gaps";
import type { ListQuery, Page } from "@/lib/contracts/list";
import { examined, examineLatest } from "../review/examine";
import { pageOfItems } from "../review/page-of-items";
import { gather, groupKey, type Item, readUnsettled, visitorsIn } from "../review/queue";
import { repliesOf } from "../review/replies-of";

const OTHER_WORDINGS = 5;
const DISLIKED_READ = 20;

/** The stops and thumbs down of the review queue, by question and most asked first. */
export async function listGaps(query: ListQuery): Promise<Page<Gap>> {
  await examineLatest();
  const misses = (await readUnsettled()).filter(({ reason, thumbDown }) => reason === "stop" || thumbDown);
  const gaps = gather(misses, groupKey).sort((one, other) => visitorsIn(other) - visitorsIn(one));
  const { items, nextCursor } = pageOfItems(gaps, query);
  return { items: await Promise.all(items.map(toGap)), nextCursor };
}

export async function getGap(id: string): Promise<Gap> {
  return toGap(found(await missesOfGap(id)));
}

/** The id of any of a gap's replies finds it, so that a link outlasts new misses. Undefined once it has closed. */
export async function missesOfGap(id: string): Promise<Item | undefined> {
  await examineLatest();
  const key = groupKey(found(await examined(id)));
  const misses = (await readUnsettled()).filter(
    (row) => groupKey(row) === key && (row.reason === "stop" || row.thumbDown || row.messageId === id),
  );
  return gather(misses, groupKey)[0];
}

async function toGap(misses: Item): Promise<Gap> {
  const [latest] = misses;
  const [question = latest.asked, ...others] = gather(misses, ({ asked }) => asked)
    .sort((one, other) => other.length - one.length)
    .map(([{ asked }]) => asked);
  const disliked = misses.filter(({ thumbDown }) => thumbDown);
  const replies = disliked.length > 0 ? await repliesOf(disliked.slice(0, DISLIKED_READ)) : [];
  const cited = [...replies.values()]
    .flatMap(({ citations }) => citations)
    .flatMap(({ slug, title }) => (slug ? [[slug, title] as const] : []));
  return {
    id: latest.messageId,
    question,
    count: visitorsIn(misses),
    thumbsDown: disliked.length,
    otherWordings: others.slice(0, OTHER_WORDINGS),
    lastAskedAt: latest.createdAt.toISOString(),
    conversationId: latest.conversationId,
    cited: [...new Map(cited)].map(([slug, title]) => ({ slug, title })),
  };
}
