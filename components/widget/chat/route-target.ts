import type { RouteName, Sent } from "@/lib/contracts/routes/route-types";

type Filled<Name> = Name extends `${infer Start}[${string}]${infer Rest}` ? `${Start}${string}${Filled<Rest>}` : Name;

type WithQuery<Name extends RouteName> = [Sent<Name, "query">] extends [never]
  ? never
  : `${Filled<Name> & string}?${string}`;

type TargetsOf<Name extends RouteName> = Filled<Name> | WithQuery<Name>;

type VisitorRoute = Exclude<RouteName, `${string} /api/admin/${string}`>;

/** A route's name with its parameters and query written in. Types alone, so the widget's bundle holds none of this. */
export type Target = { [Name in VisitorRoute]: TargetsOf<Name> }[VisitorRoute];

export type RouteAt<Given extends Target> = {
  [Name in VisitorRoute]: Given extends TargetsOf<Name> ? Name : never;
}[VisitorRoute];
