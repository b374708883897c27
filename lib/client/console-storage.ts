import { useSyncExternalStore } from "react";

const PREFIX = "frontdesk.console:";

/** Where storage is blocked or full, a value lasts as long as the page. */
const unstored = new Map<string, string>();
const listeners = new Set<() => void>();

/** Text that the console keeps in this browser until sign-out. Empty when there is none. */
export function readStored(key: string): string {
  try {
    return unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

export function writeStored(key: string, value: string): void {
  try {
    if (value) localStorage.setItem(PREFIX + key, value);
    else localStorage.removeItem(PREFIX + key);
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
  for (const notify of listeners) notify();
}

export function useStored(key: string): string {
  return useSyncExternalStore(
    subscribe,
    () => readStored(key),
    () => "",
  );
}

export function forgetStored(): void {
  unstored.clear();
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  } catch {}
}

/** A session can end without a sign-out, and whoever signs in next must not find what it kept. */
export function claimStored(userId: string): void {
  if (readStored("user") === userId) return;
  forgetStored();
  writeStored("user", userId);
}

function subscribe(notify: () => void): () => void {
  listeners.add(notify);
  addEventListener("storage", notify);
  return () => {
    listeners.delete(notify);
    removeEventListener("storage", notify);
  };
}
