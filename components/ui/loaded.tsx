"use client";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { List } from "@/lib/client/read-hooks";
import { useMessages } from "@/lib/client/use-locale";
import { commonMessages } from "@/lib/i18n/common";
import { Button } from "./button";
import { ErrorNotice, Loading } from "./notice";

/** Progress, then the data or an error with a way to go on. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <ErrorNotice error={query.error} onRetry={query.refetch} /> : <Loading />;
}

type ListProps<Item> = { list: List<Item>; empty: ReactNode; children: (items: Item[]) => ReactNode };

export function LoadedList<Item>({ list, empty, children }: ListProps<Item>): ReactNode {
  const t = useMessages(commonMessages);
  return (
    <div className="flex flex-col gap-3">
      <ErrorNotice error={list.error} onRetry={list.refetch} />
      {!list.items && !list.error && <Loading />}
      {list.items && (list.items.length > 0 ? children(list.items) : empty)}
      {list.hasMore && (
        <Button className="self-center" busy={list.isLoadingMore} onClick={list.loadMore}>
          {t.loadMore}
        </Button>
      )}
    </div>
  );
}
