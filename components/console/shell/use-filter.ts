import { usePathname, useSearchParams } from "next/navigation";
import { useEffect, useState } from "react";
import { filterKeyOf } from "@/components/ui/back-link";
import { writeStored } from "@/lib/client/console-storage";

/** A list's filter. It is kept in the address and for back links, so that it is still there after opening a row. */
export function useFilter<Key extends string>(
  defaults: Record<Key, string>,
  listPath?: string,
): [filter: Record<Key, string>, change: (change: Partial<Record<Key, string>>) => void, query: string] {
  const params = useSearchParams();
  const pathname = usePathname();
  const keys = Object.keys(defaults) as Key[];
  const inAddress = keys.reduce((read, key) => ({ ...read, [key]: params.get(key) ?? defaults[key] }), defaults);
  const [filter, setFilter] = useState(inAddress);

  function queryOf(values: Record<Key, string>): string {
    const changed = keys.filter((key) => values[key] !== defaults[key]).map((key) => [key, values[key]]);
    return changed.length > 0 ? `?${new URLSearchParams(changed)}` : "";
  }

  const query = queryOf(filter);
  const isInAddress = query === queryOf(inAddress);
  const names = keys.join();
  useEffect(() => {
    writeStored(filterKeyOf(listPath ?? pathname), query);
    if (isInAddress) return;
    const address = new URL(location.href);
    for (const name of names.split(",")) address.searchParams.delete(name);
    for (const [name, value] of new URLSearchParams(query)) address.searchParams.set(name, value);
    history.replaceState(null, "", address);
  }, [listPath, pathname, query, isInAddress, names]);

  return [filter, (changed) => setFilter((now) => ({ ...now, ...changed })), query];
}
