import { keepPreviousData, useInfiniteQuery, useQuery, type UseQueryResult } from "@tanstack/react-query";
import type { z } from "zod";
import type { Page } from "@/lib/contracts/list";
import type { ResultOf, RouteName, RouteWith } from "@/lib/contracts/routes/route-types";
import { addressOf, callRoute, type CheckedCall } from "./caller";
import type { Argument, RouteCall } from "./route-call";

type ReadRoute = RouteWith<{ response: unknown }> & `GET ${string}`;
type ListRoute = RouteWith<{ response: z.ZodType<Page<unknown>>; query: unknown }> & ReadRoute;
type ItemOf<Name extends RouteName> = ResultOf<Name> extends Page<infer Item> ? Item : never;

type Interval = number | false;
type ListOptions = { refreshMs?: Interval; enabled?: boolean };
type ReadOptions<Result> = { refreshMs?: Interval | ((last: Result | undefined) => Interval); enabled?: boolean };

export type List<Item> = {
  /** Undefined until the first page arrives. */
  items: Item[] | undefined;
  error: Error | null;
  hasMore: boolean;
  isLoadingMore: boolean;
  loadMore: () => void;
  refetch: () => void;
};

type Hook<Name extends RouteName, Options, Result> = <Query = unknown>(
  ...call: Argument<RouteCall<Name, Query> & Options>
) => Result;

type ResourceHook<Name extends RouteName> = Hook<Name, ReadOptions<ResultOf<Name>>, UseQueryResult<ResultOf<Name>>>;
type ListHook<Name extends RouteName> = Hook<Name, ListOptions, List<ItemOf<Name>>>;

/** Makes the hook that reads one route. */
export function resourceHook<Name extends ReadRoute>(name: Name): ResourceHook<Name> {
  function useResource({ refreshMs, enabled, ...call }: CheckedCall & ReadOptions<unknown> = {}): UseQueryResult {
    return useQuery({
      queryKey: [addressOf(name, call)],
      queryFn: ({ signal }) => callRoute(name, call, signal),
      refetchInterval: ({ state }) => (typeof refreshMs === "function" ? refreshMs(state.data) : refreshMs),
      enabled,
    });
  }
  return useResource as ResourceHook<Name>;
}

/** Makes the hook that reads a list, a page at a time. */
export function listHook<Name extends ListRoute>(name: Name): ListHook<Name> {
  function useList({ refreshMs, enabled, ...call }: CheckedCall & ListOptions = {}): List<unknown> {
    const pages = useInfiniteQuery({
      queryKey: [addressOf(name, call), "pages"],
      queryFn: ({ pageParam: cursor, signal }) =>
        callRoute(name, { ...call, query: { ...call.query, cursor } }, signal) as Promise<Page<unknown>>,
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
  return useList as ListHook<Name>;
}
