/// <reference types="vite/client" />
import { encode } from "next-auth/jwt";
import { onTestFinished } from "vitest";
import { sessionCookie } from "@/lib/auth/session-cookie";
import { environment, type Environment } from "@/lib/config/environment";
import { installationSecret } from "@/lib/config/secret";
import { db } from "@/lib/db/database";

/** Every route file, literal segments first as Next.js matches them. */
export const ROUTES = Object.entries(import.meta.glob<Record<string, any>>("/app/api/**/route.ts"))
  .map(([file, load]) => {
    const path = file.slice("/app".length, -"/route.ts".length);
    const pattern = new RegExp(`^${path.replace(/\[\.\.\.\w+\]/, ".+").replace(/\[(\w+)\]/g, "(?<$1>[^/]+)")}$`);
    return { path, pattern, load };
  })
  .filter(({ path }) => path !== "/api/[...unknown]")
  .sort((one, other) => one.path.split("[").length - other.path.split("[").length);

type Options = { body?: unknown; token?: string; cookie?: string; headers?: Record<string, string> };

/** Calls the real route handler in this process. A string or FormData body is sent as it is. */
export async function rawCall(method: string, address: string, { body, token, cookie, headers }: Options = {}) {
  const url = new URL(address, environment().PUBLIC_URL);
  const route = ROUTES.find(({ pattern }) => pattern.test(url.pathname));
  const handler = route && (await route.load())[method];
  if (!handler) return new Response(null, { status: route ? 405 : 404 });
  const segments = Object.entries(route.pattern.exec(url.pathname)?.groups ?? {});
  const params = Object.fromEntries(segments.map(([name, value]) => [name, decodeURIComponent(value)]));
  const request = new Request(url, {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(cookie && { cookie }),
      ...(!(body instanceof FormData) && { "content-type": "application/json" }),
      ...headers,
    },
    body: body instanceof FormData || typeof body === "string" ? body : JSON.stringify(body),
  });
  return (await handler(request, { params: Promise.resolve(params) })) as Response;
}

export async function call(method: string, address: string, options?: Options) {
  const response = await rawCall(method, address, options);
  const isJson = response.headers.get("content-type")?.includes("json");
  const body: any = isJson ? await response.json() : await response.text();
  return { status: response.status, headers: response.headers, body };
}

export function admin(method: string, address: string, body?: unknown) {
  return call(method, address, { body, token: environment().API_TOKEN });
}

/** One browser. `say` keeps to one conversation and returns the reply. */
export async function newVisitor(defaults: Record<string, unknown> = {}) {
  const token: string = (await call("POST", "/api/visitors", { body: {} })).body.token;
  const visitor = {
    token,
    conversationId: undefined as string | undefined,
    call: (method: string, address: string, body?: unknown) => call(method, address, { body, token }),
    async say(message: string, extra: Record<string, unknown> = {}) {
      const { conversationId } = visitor;
      const { status, body } = await visitor.call("POST", "/api/chat", {
        message,
        conversationId,
        ...defaults,
        ...extra,
      });
      if (status !== 200) throw new Error(`Chat answered ${status}: ${JSON.stringify(body)}`);
      visitor.conversationId = body.conversationId;
      return body.reply;
    },
  };
  return visitor;
}

export async function signedIn(role: "admin" | "owner", name = `The ${role}`) {
  const user = await db().user.create({
    data: { email: `${crypto.randomUUID()}@example.com`, name, role, passwordHash: "" },
  });
  const session = await encode({
    token: { sub: user.id, sessionVersion: user.sessionVersion },
    secret: installationSecret(),
    salt: sessionCookie().name,
  });
  const cookie = `${sessionCookie().name}=${session}`;
  return {
    user,
    cookie,
    call: (method: string, address: string, body?: unknown) => call(method, address, { body, cookie }),
  };
}

export const cookieOf = ({ headers }: { headers: Headers }) =>
  headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");

/** As the sign-in form does it. */
export async function signIn(email: string, password: string, address = "192.0.2.1") {
  const csrf = await call("GET", "/api/auth/csrf");
  const response = await call("POST", "/api/auth/callback/credentials", {
    body: { email, password, csrfToken: csrf.body.csrfToken },
    cookie: cookieOf(csrf),
    headers: { "x-frontdesk-client": address, host: "elsewhere.example" },
  });
  return { ...response, cookie: cookieOf(response), isIn: cookieOf(response).includes("frontdesk.session=") };
}

/** Until the end of this test. */
export function withEnvironment(changes: Partial<Environment>) {
  const before = Object.fromEntries(
    Object.keys(changes).map((name) => [name, environment()[name as keyof Environment]]),
  );
  Object.assign(environment(), changes);
  onTestFinished(() => void Object.assign(environment(), before));
}
