import type { ParamsOf, Parsed, RouteName, Sent, SpecOf } from "@/lib/contracts/routes/route-types";
import type { KeySource } from "./request-keys";

/** Numbers and booleans are given as such. An optional parameter that is empty is left out. */
export type QueryOf<Name extends RouteName, Wire = Sent<Name, "query">, Read = Parsed<Name, "query">> = {
  [Key in keyof Wire]: Read[Key & keyof Read] | (undefined extends Wire[Key] ? "" | null : never);
};

export type BodyOf<Name extends RouteName> =
  Sent<Name, "body"> | (SpecOf<Name> extends { uploads: true } ? FormData : never);

type KeysOf<Union> = Union extends unknown ? keyof Union : never;

/** TypeScript looks for unknown fields in a literal only. This finds them in a variable too. */
type Exactly<Given, Wanted> = NoInfer<Wanted & Partial<Record<Exclude<KeysOf<Given>, KeysOf<Wanted>>, never>>>;

type QueryPart<Name extends RouteName, Query> =
  SpecOf<Name> extends { query: unknown }
    ? object extends QueryOf<Name>
      ? { query?: Query } & { query?: Exactly<Query, QueryOf<Name>> }
      : { query: Query } & { query: Exactly<Query, QueryOf<Name>> }
    : { query?: never };

type BodyPart<Name extends RouteName, Body> =
  SpecOf<Name> extends { body: unknown } | { uploads: true }
    ? { body: Body } & { body: Exactly<Body, BodyOf<Name>> }
    : { body?: never };

/** Nothing is created without a key. `useAction` hands them out. */
type KeysPart<Name extends RouteName> = SpecOf<Name> extends { idempotent: true } ? { keys: KeySource } : unknown;

/** What a route needs from its caller: the parameters of its path by name, its query and its body. */
export type RouteCall<Name extends RouteName, Query = unknown, Body = unknown> = ParamsOf<Name> &
  QueryPart<Name, Query> &
  BodyPart<Name, Body> &
  KeysPart<Name>;

/** The one argument of a call, which may be left out when nothing in it is required. */
export type Argument<Call> = object extends Call ? [call?: Call] : [call: Call];
