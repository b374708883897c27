import "server-only";
import type { Reply } from "@/lib/contracts/chat";
import type { Page } from "@/lib/contracts/list";
import type { ReviewCounts, ReviewItem, ReviewQuery } from "@/lib/contracts/review";
import { examineLatest } from "./examine";
import { pageOfItems } from "./page-of-items";
import { gather, type Item, itemKey, readQueue, reasonsOf, visitorsIn, weightiestFirst } from "./queue";
import { repliesOf } from "./replies-of";

const OTHER_WORDINGS = 5;

export async function listReview(query: ReviewQuery): Promise<Page<ReviewItem>> {
  await examineLatest();
  const rows = await readQueue(query.view);
  const all = query.view === "closed" ? gather(rows, (row) => itemKey(row) + row.state) : weightiestFirst(gather(rows));
  const { items, nextCursor } = pageOfItems(all, query);
  const replies = await repliesOf(items.map(([latest]) => latest));
  return { items: items.flatMap((item) => toReviewItem(item, replies.get(item[0].messageId)) ?? []), nextCursor };
}

export async function countReview(): Promise<ReviewCounts> {
  await examineLatest();
  return { open: gather(await readQueue("open")).length, wrong: gather(await readQueue("wrong")).length };
}

function toReviewItem(item: Item, reply: Reply | undefined): ReviewItem | undefined {
  const [{ messageId, asked, question, state, conversationId, createdAt }] = item;
  return (
    reply && {
      id: messageId,
      question: asked,
      understood: question === asked ? null : question,
      otherWordings: [...new Set(item.map((row) => row.asked))].slice(1, 1 + OTHER_WORDINGS),
      visitors: visitorsIn(item),
      reasons: reasonsOf(item),
      state: state === "quiet" ? "open" : state,
      reply,
      replyIds: item.map((row) => row.messageId),
      conversationId,
      lastAskedAt: createdAt.toISOString(),
    }
  );
}
