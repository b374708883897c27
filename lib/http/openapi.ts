import { z } from "zod";
import { type ErrorCode, ERRORS } from "@/lib/contracts/error-codes";
import type { Access, RouteSpec } from "@/lib/contracts/routes/route-spec";
import { ROUTES } from "@/lib/contracts/routes/routes";
import { splitRouteName } from "@/lib/contracts/routes/split-route-name";

/** `path` is spelled as the route's folder is: /api/admin/articles/[slug]. */
type DescribedRoute = { method: string; path: string; spec: RouteSpec };

type Json = Record<string, unknown>;

const STAFF = [{ apiToken: [] }, { session: [] }];

const ACCESS: Record<Access, { note: string; security: Json[]; errors: ErrorCode[] }> = {
  public: { note: "Needs no token.", security: [], errors: ["origin_not_allowed"] },
  "visitor-optional": {
    note: "A visitor's token is optional.",
    security: [{}, { visitorToken: [] }],
    errors: ["unauthorized", "origin_not_allowed"],
  },
  visitor: { note: "For a visitor.", security: [{ visitorToken: [] }], errors: ["unauthorized", "origin_not_allowed"] },
  owner: { note: "For owners and admins.", security: STAFF, errors: ["unauthorized"] },
  admin: { note: "For admins.", security: STAFF, errors: ["unauthorized", "forbidden"] },
};

const errorBody = z.object({
  error: z.object({
    code: z.enum(Object.keys(ERRORS)),
    message: z.string().describe("In English or Chinese, by Accept-Language."),
    fields: z.record(z.string(), z.string()).optional(),
  }),
});

const UPLOADS = {
  type: "object",
  properties: { file: { type: "array", items: { type: "string", format: "binary" } } },
};

export function openApiDocument(version: string): Json {
  const routes = Object.entries<RouteSpec>(ROUTES).map(([name, spec]) => ({ ...splitRouteName(name), spec }));
  const paths: Record<string, Json> = {};
  for (const route of routes)
    (paths[route.path.replace(/\[(\w+)\]/g, "{$1}")] ??= {})[route.method.toLowerCase()] = operation(route);
  return {
    openapi: "3.1.0",
    info: { title: "Frontdesk", version, license: { name: "MIT", identifier: "MIT" } },
    paths,
    components: {
      schemas: { Error: jsonSchema(errorBody, "output") },
      securitySchemes: {
        visitorToken: { type: "http", scheme: "bearer", description: "From POST /api/visitors." },
        apiToken: { type: "http", scheme: "bearer", description: "API_TOKEN, or one made in the console." },
        session: { type: "apiKey", in: "cookie", name: "frontdesk.session" },
      },
    },
  };
}

function operation(route: DescribedRoute): Json {
  const { summary, access, body, uploads } = route.spec;
  const content = {
    ...(body && { "application/json": { schema: jsonSchema(body, "input") } }),
    ...(uploads && { "multipart/form-data": { schema: UPLOADS } }),
  };
  return {
    summary,
    description: ACCESS[access].note,
    tags: [route.path.startsWith("/api/admin/") ? `admin: ${route.path.split("/")[3]}` : "visitor"],
    security: ACCESS[access].security,
    parameters: parameters(route),
    requestBody: body || uploads ? { required: true, content } : undefined,
    responses: { ...success(route.spec), ...refusals(route) },
  };
}

function parameters({ path, spec }: DescribedRoute): Json[] {
  const inPath = [...path.matchAll(/\[(\w+)\]/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));
  const { properties = {}, required = [] } = spec.query ? jsonSchema(spec.query, "input") : {};
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: "query",
    required: required.includes(name),
    schema,
  }));
  const inHeader = [spec.idempotent && "Idempotency-Key", spec.conditional && "If-Match"].flatMap((name) =>
    name ? [{ name, in: "header", schema: { type: "string" } }] : [],
  );
  return [...inPath, ...inQuery, ...inHeader];
}

function success({ response, produces, status = 200 }: RouteSpec): Json {
  if (!response && !produces) return { 204: { description: "Done." } };
  const content = {
    ...(produces && { [produces]: {} }),
    ...(response && { "application/json": { schema: jsonSchema(response, "output") } }),
  };
  return { [status]: { description: "Done.", content } };
}

function refusals(route: DescribedRoute): Json {
  const lines: Record<number, string[]> = {};
  for (const code of errorCodes(route)) (lines[ERRORS[code].status] ??= []).push(`\`${code}\`: ${ERRORS[code].en}`);
  const content = { "application/json": { schema: { $ref: "#/components/schemas/Error" } } };
  return Object.fromEntries(
    Object.entries(lines).map(([status, codes]) => [status, { description: codes.join("\n\n"), content }]),
  );
}

function errorCodes({ method, path, spec }: DescribedRoute): Set<ErrorCode> {
  const implied: [unknown, ErrorCode[]][] = [
    [spec.body ?? spec.uploads, ["unreadable", "too_large", "invalid"]],
    [spec.query, ["invalid"]],
    [path.includes("["), ["not_found"]],
    [spec.rateLimit, ["rate_limited"]],
    [spec.idempotent, ["idempotency_conflict"]],
    [spec.conditional, ["stale"]],
    [ACCESS[spec.access].security === STAFF && method !== "GET", ["cross_site_request"]],
  ];
  const codes = implied.flatMap(([applies, then]) => (applies ? then : []));
  return new Set([...ACCESS[spec.access].errors, ...codes, ...(spec.errors ?? []), "internal", "unavailable"]);
}

function jsonSchema(schema: z.ZodType, io: "input" | "output"): z.core.JSONSchema.BaseSchema {
  const { $schema, ...described } = z.toJSONSchema(schema, { io, unrepresentable: "any" });
  // A response may gain fields, so a client made from this must not refuse them.
  return io === "input"
    ? described
    : JSON.parse(
        JSON.stringify(described, (key, value: unknown) =>
          key === "additionalProperties" && value === false ? undefined : value,
        ),
      );
}
