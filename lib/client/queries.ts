import { keepPreviousData, useInfiniteQuery, useQuery, type UseQueryResult } from "@tanstack/react-query";
import type { Page } from "@/lib/contracts/list";
import { api, type QueryParams } from "./api";

type ReadOptions = { query?: QueryParams; refreshMs?: number | false; enabled?: boolean };

export type List<Item> = {
  /** Undefined until the first page arrives. */
  items: Item[] | undefined;
  error: Error | null;
  hasMore: boolean;
  isLoadingMore: boolean;
  loadMore: () => void;
  refetch: () => void;
};

export function useResource<Result>(
  path: string,
  { query, refreshMs, enabled }: ReadOptions = {},
): UseQueryResult<Result> {
  return useQuery({
    queryKey: [path, query],
    queryFn: ({ signal }) => api<Result>(path, { query, signal }),
    refetchInterval: refreshMs,
    enabled,
  });
}

export function useList<Item>(path: string, { query, refreshMs, enabled }: ReadOptions = {}): List<Item> {
  const pages = useInfiniteQuery({
    queryKey: [path, query, "pages"],
    queryFn: ({ pageParam, signal }) => api<Page<Item>>(path, { query: { ...query, cursor: pageParam }, signal }),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.nextCursor,
    placeholderData: keepPreviousData,
    refetchInterval: refreshMs,
    enabled,
  });
  return {
    items: pages.data?.pages.flatMap((page) => page.items),
    error: pages.error,
    hasMore: pages.hasNextPage,
    isLoadingMore: pages.isFetchingNextPage,
    loadMore: () => void pages.fetchNextPage(),
    refetch: () => void pages.refetch(),
  };
}

export { useAction } from "./use-action";
