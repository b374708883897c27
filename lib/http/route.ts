import "server-only";
import { ApiError } from "@/lib/contracts/api-error";
import { LIMITS } from "@/lib/contracts/limits";
import { type Locale, localeOf } from "@/lib/contracts/locale";
import type { RouteSpec } from "@/lib/contracts/routes/route-spec";
import type { ParamsOf, Parsed, ResultOf, RouteName, SpecOf } from "@/lib/contracts/routes/route-types";
import { ROUTES } from "@/lib/contracts/routes/routes";
import { authorise, type Callers } from "./authorise";
import { CLIENT_ADDRESS_HEADER } from "./client-address";
import { errorResponse } from "./error-response";
import { admitOrigin } from "./origins";
import { limitRate } from "./rate-limit";
import { readJson } from "./read-body";
import { onBehalfOf } from "./sender";
import { validate } from "./validate";

type Call<Name extends RouteName> = Callers[SpecOf<Name>["access"]] & {
  /** An upload has none. */
  body: Parsed<Name, "body"> | (SpecOf<Name> extends { uploads: true } ? undefined : never);
  query: Parsed<Name, "query">;
  params: ParamsOf<Name>;
  locale: Locale;
  request: Request;
};

type Handler = (request: Request, context: { params: Promise<object> }) => Promise<Response>;

export type RouteHandler<Name extends RouteName = RouteName> = Handler & { route: Name; spec: RouteSpec };

/** Every route is made here from its spec, so none can open without saying who may enter. */
export function route<Name extends RouteName>(
  name: Name,
  handle: (call: Call<Name>) => Promise<ResultOf<Name> | Response>,
): RouteHandler<Name> {
  const spec: RouteSpec = ROUTES[name];
  const isForStaff = spec.access === "owner" || spec.access === "admin";

  async function serve(request: Request, params: Record<string, string>, headers: Headers): Promise<Response> {
    if (!isForStaff) await admitOrigin(request, headers);
    const caller = await authorise(spec.access, request);
    if (spec.rateLimit) await limitRate(spec.rateLimit, request, "visitor" in caller ? caller.visitor?.id : undefined);
    if (Object.values(params).some((value) => value.includes("\0"))) throw new ApiError("not_found");
    const query = spec.query && validate(spec.query, queryOf(request));
    const body = await bodyOf(request, spec);
    const result = await handle({
      ...caller,
      body,
      query,
      params,
      locale: localeOfRequest(request),
      request,
    } as Call<Name>);
    if (result instanceof Response) return result;
    return spec.response ? Response.json(result, { status: spec.status ?? 200 }) : new Response(null, { status: 204 });
  }

  async function handler(request: Request, context: { params: Promise<object> }): Promise<Response> {
    const headers = new Headers({ "cache-control": "no-store" });
    const params = { ...(await context.params) };
    const sender = isForStaff ? null : request.headers.get(CLIENT_ADDRESS_HEADER);
    const response = await onBehalfOf(sender, () => serve(request, params, headers)).catch((error: unknown) =>
      errorResponse(error, request),
    );
    for (const [name, value] of headers) if (!response.headers.has(name)) response.headers.set(name, value);
    return response;
  }

  return Object.assign(handler, { route: name, spec });
}

async function bodyOf(request: Request, { body, uploads, maxBytes = LIMITS.jsonBytes }: RouteSpec): Promise<unknown> {
  const isUpload = uploads && /^multipart\//i.test(request.headers.get("content-type") ?? "");
  return body && !isUpload ? validate(body, await readJson(request, maxBytes)) : undefined;
}

function localeOfRequest(request: Request): Locale {
  return localeOf(request.headers.get("accept-language"));
}

/** A parameter left empty is one not given. */
function queryOf(request: Request): Record<string, string> {
  return Object.fromEntries([...new URL(request.url).searchParams].filter(([, value]) => value !== ""));
}
