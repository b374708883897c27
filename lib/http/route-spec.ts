import type { z } from "zod";
import type { Visitor } from "@/lib/auth/find-visitor";
import type { ErrorCode } from "@/lib/contracts/error-codes";
import type { Staff } from "@/lib/contracts/staff";
import type { RateLimitName } from "./rate-limit";

/** Who each kind of route lets in. "owner" admits admins too. */
export type Callers = {
  public: { visitor?: undefined };
  "visitor-optional": { visitor: Visitor | null };
  visitor: { visitor: Visitor };
  owner: { staff: Staff };
  admin: { staff: Staff };
};

export type Access = keyof Callers;

/** All that a route declares. The OpenAPI document and the access tests are made from it. */
export type RouteSpec<Who extends Access = Access, Body = unknown, Query = unknown, Result = unknown> = {
  summary: string;
  access: Who;
  body?: z.ZodType<Body>;
  query?: z.ZodType<Query>;
  /** Without one, and with no `produces`, the route answers 204. */
  response?: z.ZodType<Result>;
  status?: 200 | 201 | 202;
  /** Codes beyond those that its access, body and rate limit imply. */
  errors?: ErrorCode[];
  rateLimit?: RateLimitName;
  maxBytes?: number;
  /** It also takes multipart uploads in `file`, which the handler reads itself. */
  uploads?: boolean;
  /** The media type of a Response that the handler builds itself. */
  produces?: string;
};
