import type { ResultOf, RouteName, RouteWith } from "@/lib/contracts/routes/route-types";
import { splitRouteName } from "@/lib/contracts/routes/split-route-name";
import { fetchJson } from "./fetch-json";
import type { KeySource } from "./request-keys";
import type { Argument, RouteCall } from "./route-call";
import { type QueryParams, withQuery } from "./with-query";

type Caller<Name extends RouteName> = <Query = unknown, Body = unknown>(
  ...call: Argument<RouteCall<Name, Query, Body> & { headers?: Record<string, string> }>
) => Promise<ResultOf<Name>>;

type Link<Name extends RouteName> = <Query = unknown>(...call: Argument<RouteCall<Name, Query>>) => string;

/** A call after the compiler has held it to its route. */
export type CheckedCall = { query?: QueryParams; body?: unknown; headers?: Record<string, string>; keys?: KeySource };

/** A function that calls one route. Only the types of the specs are used, so no schema reaches the browser. */
export function caller<Name extends RouteName>(name: Name): Caller<Name> {
  return ((call: CheckedCall = {}) => callRoute(name, call)) as Caller<Name>;
}

/** A function that gives the address of a download. */
export function link<Name extends RouteWith<{ produces: string }> & `GET ${string}`>(name: Name): Link<Name> {
  return ((call: CheckedCall = {}) => addressOf(name, call)) as Link<Name>;
}

export function callRoute(name: RouteName, call: CheckedCall, signal?: AbortSignal): Promise<unknown> {
  const { body, headers, keys } = call;
  const address = addressOf(name, call);
  const options = { method: splitRouteName(name).method, body, headers, signal };
  if (!keys) return fetchJson(address, options);
  return keys.send([address, body], (key) =>
    fetchJson(address, { ...options, headers: { ...headers, "idempotency-key": key } }),
  );
}

export function addressOf(name: RouteName, call: CheckedCall): string {
  const { path } = splitRouteName(name);
  const filled = path.replace(/\[(\w+)\]/g, (_segment, param: string) => encodeURIComponent(Reflect.get(call, param)));
  return withQuery(filled, call.query);
}
