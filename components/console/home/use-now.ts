import { useSyncExternalStore } from "react";

const TICK_MS = 10_000;

/** The present to within a few seconds, so that waiting times move on while a page stays open. */
export function useNow(): number {
  return useSyncExternalStore(everyTick, currentTick, currentTick);
}

function everyTick(notify: () => void): () => void {
  const timer = setInterval(notify, TICK_MS);
  return () => clearInterval(timer);
}

function currentTick(): number {
  return Math.ceil(Date.now() / TICK_MS) * TICK_MS;
}
