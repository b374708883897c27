import { useSearchParams } from "next/navigation";
import { useState } from "react";

/** A list's filter, kept in the address too, so that it is still there after opening a row and going back. */
export function useFilter<Key extends string>(
  defaults: Record<Key, string>,
): [Record<Key, string>, (change: Partial<Record<Key, string>>) => void] {
  const params = useSearchParams();
  const keys = Object.keys(defaults) as Key[];
  const [filter, setFilter] = useState(() =>
    keys.reduce((read, key) => ({ ...read, [key]: params.get(key) ?? defaults[key] }), defaults),
  );

  function change(changed: Partial<Record<Key, string>>): void {
    const next = { ...filter, ...changed };
    setFilter(next);
    const address = new URL(location.href);
    for (const key of keys) {
      if (next[key] === defaults[key]) address.searchParams.delete(key);
      else address.searchParams.set(key, next[key]);
    }
    history.replaceState(null, "", address);
  }

  return [filter, change];
}
