import type { z } from "zod";
import type { ROUTES } from "./routes";

export type RouteName = keyof typeof ROUTES;

export type SpecOf<Name extends RouteName> = (typeof ROUTES)[Name];

/** The routes whose spec has this shape. */
export type RouteWith<Shape> = { [Name in RouteName]: SpecOf<Name> extends Shape ? Name : never }[RouteName];

/** One field for each [segment] of the path. */
export type ParamsOf<Name extends string> = Name extends `${string}[${infer Param}]${infer Rest}`
  ? Record<Param, string> & ParamsOf<Rest>
  : unknown;

/** A part as the caller sends it. */
export type Sent<Name extends RouteName, Part extends "body" | "query"> =
  SpecOf<Name> extends Record<Part, infer Schema> ? z.input<Schema> : never;

/** A part as its schema leaves it. */
export type Parsed<Name extends RouteName, Part extends "body" | "query"> =
  SpecOf<Name> extends Record<Part, infer Schema> ? z.output<Schema> : undefined;

export type ResultOf<Name extends RouteName> =
  SpecOf<Name> extends { response: infer Schema }
    ? z.output<Schema>
    : SpecOf<Name> extends { produces: string }
      ? unknown
      : void;
