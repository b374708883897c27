import { beforeAll, describe, expect, test } from "vitest";
import { ROUTES as SPECS } from "@/lib/contracts/routes/routes";
import { admin, newVisitor, rawCall, ROUTES, signedIn } from "./support/api";
import { useDatabase } from "./support/database";

useDatabase({ emptyEachTest: false });

// Stated here and not read from the routes: owners work the queue and read timelines, and all else is for admins.
const OWNERS_WORK_IN = [
  "account",
  "assignees",
  "assignments",
  "bookings",
  "conversations",
  "deliveries",
  "drafts",
  "handlings",
  "leads",
  "messages",
  "review",
  "saved-replies",
  "waiting",
];
const OWNERS_READ = ["insights", "model", "people", "search", "settings", "timeline"];

const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

const files = await Promise.all(
  ROUTES.filter(({ path }) => !path.startsWith("/api/auth/")).map(async ({ path, load }) => ({
    path,
    exports: await load(),
  })),
);
const handlers = files.flatMap(({ path, exports }) =>
  METHODS.filter((method) => method in exports).map((method) => ({
    method,
    path,
    spec: exports[method].spec,
    name: exports[method].route,
  })),
);
const adminHandlers = handlers.filter(({ path }) => /^\/api\/admin(\/|$)/.test(path));

function isForOwners(method: string, path: string) {
  const area = path.split("/")[3]!;
  return OWNERS_WORK_IN.includes(area) || (method === "GET" && OWNERS_READ.includes(area));
}

const callers: Record<string, { token?: string; cookie?: string; headers?: Record<string, string> }> = {};

beforeAll(async () => {
  const tokenOf = async (role: string) => (await admin("POST", "/api/admin/tokens", { name: role, role })).body.token;
  const [owner, anAdmin, removed] = [await signedIn("owner"), await signedIn("admin"), await signedIn("admin")];
  await admin("DELETE", `/api/admin/team/${removed.user.id}`);
  await admin("PATCH", "/api/admin/settings", { allowedOrigins: ["https://site.example"] });
  Object.assign(callers, {
    stranger: {},
    visitor: { token: (await newVisitor()).token },
    removed: { cookie: removed.cookie },
    owner: { cookie: owner.cookie },
    ownerToken: { token: await tokenOf("owner") },
    admin: { cookie: anAdmin.cookie },
    adminToken: { token: await tokenOf("admin") },
    hostPage: { cookie: anAdmin.cookie, headers: { origin: "https://site.example" } },
  });
});

/** Nothing has the id and no body can be read, so a caller who is let in changes next to nothing. */
async function outcome(method: string, path: string, caller: string) {
  const body = method === "GET" ? undefined : "{";
  const response = await rawCall(method, path.replace(/\[\w+\]/g, "missing"), { ...callers[caller], body });
  await response.body?.cancel();
  expect(response.headers.get("access-control-allow-origin")).toBeNull();
  return response.status === 401 || response.status === 403 || response.status >= 500 ? response.status : "let in";
}

test("the walk finds the routes, and every area that it names exists", () => {
  const areas = adminHandlers.map(({ path }) => path.split("/")[3]);
  expect(areas).toEqual(expect.arrayContaining([...OWNERS_WORK_IN, ...OWNERS_READ, "articles", "channels", "team"]));
});

test("each handler is made from the spec of its own method and path, and each spec has one", () => {
  const made = handlers.filter(({ method }) => method !== "OPTIONS");
  expect(made.map(({ name }) => name)).toEqual(made.map(({ method, path }) => `${method} ${path}`));
  expect(made.map(({ name }) => name).sort()).toEqual(Object.keys(SPECS).sort());
});

test("no route outside /api/admin takes staff, and none opens without saying who may enter", () => {
  const others = handlers.filter((handler) => !adminHandlers.includes(handler) && handler.method !== "OPTIONS");
  const wrong = others.filter(({ spec }) => !["public", "visitor-optional", "visitor"].includes(spec?.access));
  expect(wrong.map(({ method, path }) => `${method} ${path}`)).toEqual([]);
});

describe.each(adminHandlers)("$method $path", ({ method, path, spec }) => {
  const forOwners = isForOwners(method, path);

  test(`lets in ${forOwners ? "owners and admins" : "admins"} only`, async () => {
    expect(spec?.access).toBe(forOwners ? "owner" : "admin");
    const outcomes: Record<string, unknown> = {};
    for (const caller of Object.keys(callers)) outcomes[caller] = await outcome(method, path, caller);
    expect(outcomes).toEqual({
      stranger: 401,
      visitor: 401,
      removed: 401,
      owner: forOwners ? "let in" : 403,
      ownerToken: forOwners ? "let in" : 403,
      admin: "let in",
      adminToken: "let in",
      // A page on an allowed origin can make the browser send a read, but is never shown the answer.
      hostPage: method === "GET" ? "let in" : 403,
    });
  });
});
