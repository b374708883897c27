import type { z } from "zod";
import type { ErrorCode } from "../error-codes";

/** "owner" admits admins too. */
export type Access = "public" | "visitor-optional" | "visitor" | "owner" | "admin";

export type RateLimitName = "chat" | "token" | "booking" | "lead" | "action" | "upload" | "signIn";

/** All that a route declares. */
export type RouteSpec = {
  summary: string;
  access: Access;
  body?: z.ZodType;
  query?: z.ZodType;
  /** Without one, and with no `produces`, the route answers 204. */
  response?: z.ZodType;
  status?: 200 | 201 | 202;
  /** Codes beyond those that the rest of the spec implies. */
  errors?: ErrorCode[];
  rateLimit?: RateLimitName;
  /** It honours `Idempotency-Key`, and the console cannot call it without one. */
  idempotent?: true;
  /** It honours `If-Match`. */
  conditional?: true;
  maxBytes?: number;
  /** In place of its body it takes multipart uploads in `file`, which the handler reads itself. */
  uploads?: true;
  /** The media type of a Response that the handler builds itself. */
  produces?: string;
};

/** A route is named by its method and its folder under `app`: "PUT /api/admin/articles/[slug]". */
export type RouteSpecs = Record<`${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /api/${string}`, RouteSpec>;
