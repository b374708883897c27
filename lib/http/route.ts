import "server-only";
import { ApiError } from "@/lib/contracts/api-error";
import { LIMITS } from "@/lib/contracts/limits";
import { type Locale, localeOf } from "@/lib/contracts/locale";
import { authorise } from "./authorise";
import { errorResponse } from "./error-response";
import { admitOrigin } from "./origins";
import { limitRate } from "./rate-limit";
import { readJson } from "./read-body";
import type { Access, Callers, RouteSpec } from "./route-spec";
import { validate } from "./validate";

type Params = Record<"id" | "slug", string>;

type Call<Who extends Access, Body, Query> = Callers[Who] & {
  body: Body;
  query: Query;
  params: Params;
  locale: Locale;
  request: Request;
};

export type RouteHandler = ((request: Request, context: { params: Promise<object> }) => Promise<Response>) & {
  spec: RouteSpec;
};

/** Every route is made here, so none can open without saying who may enter. */
export function route<Who extends Access, Body = undefined, Query = undefined, Result = void>(
  spec: RouteSpec<Who, Body, Query, Result>,
  handle: (call: Call<Who, Body, Query>) => Promise<NoInfer<Result> | Response>,
): RouteHandler {
  async function serve(request: Request, params: Params, headers: Headers): Promise<Response> {
    if (spec.access !== "owner" && spec.access !== "admin") await admitOrigin(request, headers);
    const caller = await authorise(spec.access, request);
    if (spec.rateLimit) await limitRate(spec.rateLimit, request, "visitor" in caller ? caller.visitor?.id : undefined);
    if (Object.values(params).some((value) => value.includes("\0"))) throw new ApiError("not_found");
    const query = (spec.query && validate(spec.query, queryOf(request))) as Query;
    const body = (spec.body && validate(spec.body, await readJson(request, spec.maxBytes ?? LIMITS.jsonBytes))) as Body;
    const result = await handle({ ...caller, body, query, params, locale: localeOfRequest(request), request });
    if (result instanceof Response) return result;
    return spec.response ? Response.json(result, { status: spec.status ?? 200 }) : new Response(null, { status: 204 });
  }

  async function handler(request: Request, context: { params: Promise<object> }): Promise<Response> {
    const headers = new Headers({ "cache-control": "no-store" });
    const response = await serve(request, ((await context.params) ?? {}) as Params, headers).catch((error: unknown) =>
      errorResponse(error, request),
    );
    for (const [name, value] of headers) if (!response.headers.has(name)) response.headers.set(name, value);
    return response;
  }

  return Object.assign(handler, { spec: spec as RouteSpec });
}

function localeOfRequest(request: Request): Locale {
  return localeOf(request.headers.get("accept-language"));
}

/** A parameter left empty is one not given. */
function queryOf(request: Request): Record<string, string> {
  return Object.fromEntries([...new URL(request.url).searchParams].filter(([, value]) => value !== ""));
}
