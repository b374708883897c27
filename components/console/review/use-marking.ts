import { useState } from "react";
import { markReply, useReview } from "@/lib/client/resources/review";
import type { List } from "@/lib/client/read-hooks";
import { useAction } from "@/lib/client/use-action";
import type { ReviewItem, ReviewView } from "@/lib/contracts/review";

export type QueueMark = "right" | "wrong" | "dismissed" | null;
type Marked = { item: ReviewItem; mark: QueueMark };

export type Marking = {
  list: List<ReviewItem>;
  current: ReviewItem | undefined;
  /** Somebody has moved in the list, so the focus may follow. */
  hasMoved: boolean;
  last: Marked | undefined;
  error: Error | null;
  choose(item: ReviewItem): void;
  move(by: number): void;
  mark(item: ReviewItem, mark: QueueMark): void;
  undo(): void;
};

/** A marked item leaves at once, so that the next key is for the next item however slow the network is. */
export function useMarking(view: ReviewView): Marking {
  const list = useReview({ query: { view } });
  const [gone, setGone] = useState<string[]>([]);
  const [currentId, setCurrentId] = useState<string>();
  const [last, setLast] = useState<Marked>();
  const [line] = useState(() => ({ last: Promise.resolve() as Promise<unknown> }));
  const bringBack = (id: string): void => setGone((ids) => ids.filter((one) => one !== id));
  const send = useAction(({ id, mark }: { id: string; mark: QueueMark }) => {
    // In order, or an undo could overtake its mark.
    const sent = line.last.then(() => markReply({ id, body: { mark } }));
    Object.assign(line, { last: sent.catch(() => (bringBack(id), setLast(undefined))) });
    return sent;
  });

  const items = list.items?.filter(({ id }) => !gone.includes(id));
  const current = items?.find(({ replyIds }) => currentId && replyIds.includes(currentId)) ?? items?.[0];
  const beside = (item: ReviewItem | undefined, by: number): ReviewItem | undefined =>
    item && items?.[items.indexOf(item) + by];
  return {
    list: { ...list, items },
    current,
    hasMoved: currentId !== undefined,
    last,
    error: send.error,
    choose: ({ id }) => setCurrentId(id),
    move: (by) => setCurrentId((beside(current, by) ?? current)?.id),
    mark(item, mark) {
      setCurrentId((beside(item, 1) ?? beside(item, -1))?.id);
      setGone([...gone, item.id]);
      setLast(mark ? { item, mark } : undefined);
      send.mutate({ id: item.id, mark });
    },
    undo() {
      if (!last) return;
      bringBack(last.item.id);
      setCurrentId(last.item.id);
      setLast(undefined);
      send.mutate({ id: last.item.id, mark: last.item.state === "wrong" ? "wrong" : null });
    },
  };
}
