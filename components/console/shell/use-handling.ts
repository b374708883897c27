import { useState } from "react";
import { markAllHandled, undoHandling } from "@/lib/client/resources/inbox";
import { useAction } from "@/lib/client/use-action";
import type { HandlingRequest } from "@/lib/contracts/handling";

type Done<Item> = { id: string; count: number; items: Item[] };

export type Handler<Item> = {
  /** The rows that were handled here, as they were before. */
  handled: Item[];
  /** The latest handling, which `undo` takes back. */
  last?: Done<Item>;
  isPending: boolean;
  error: Error | null;
  handle(items: Item[]): void;
  undo(): void;
  dismiss(): void;
  /** Lets the handled rows go, and those alone. */
  release(): void;
};

/** Marks rows handled, and takes that back step by step. */
export function useHandling<Item extends { id: string }>(
  requestOf: (items: Item[]) => Partial<HandlingRequest>,
): Handler<Item> {
  const [done, setDone] = useState<Done<Item>[]>([]);
  const [handled, setHandled] = useState<Item[]>([]);
  const mark = useAction(
    (items: Item[], keys) => markAllHandled({ body: requestOf(items), keys }),
    (handling, items) => {
      setHandled((before) => [...items, ...before]);
      if (handling.count > 0) setDone((before) => [...before, { ...handling, items }]);
    },
  );
  const undo = useAction(
    ({ id }: Done<Item>) => undoHandling({ id }),
    (_nothing, undone) => {
      setDone((before) => before.filter(({ id }) => id !== undone.id));
      setHandled((before) => before.filter((item) => !undone.items.some(({ id }) => id === item.id)));
    },
  );
  const last = done.at(-1);
  return {
    handled,
    last,
    isPending: mark.isPending || undo.isPending,
    error: mark.error ?? undo.error,
    handle(items) {
      undo.reset();
      if (items.length > 0) mark.mutate(items);
    },
    undo: () => last && undo.mutate(last),
    dismiss() {
      mark.reset();
      undo.reset();
      setDone([]);
      setHandled([]);
    },
    release: () => setHandled([]),
  };
}
