import { describe, expect, test } from "vitest";
import { admin, call, signedIn, withEnvironment } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { CLIENT_ADDRESS_HEADER } from "./client-address";
import { RATE_LIMITS } from "./rate-limit";

useDatabase();

const askForToken = (options = {}) => call("POST", "/api/visitors", { body: {}, ...options });

describe("origins", () => {
  test.each(["http://localhost:3000", "http://127.0.0.1:3000", "http://[::1]:3000"])(
    "%s is the app's own",
    async (origin) => {
      const { status, headers } = await askForToken({ headers: { origin } });
      expect([status, headers.get("access-control-allow-origin")]).toEqual([201, origin]);
    },
  );

  test.each(["http://localhost:3001", "https://shop.example", "null"])("%s is refused", async (origin) => {
    const { status, body } = await askForToken({ headers: { origin } });
    expect([status, body.error.code]).toEqual([403, "origin_not_allowed"]);
  });

  test("an allowed origin opens visitor routes, however it was pasted, and never admin routes", async () => {
    await admin("PATCH", "/api/admin/settings", { allowedOrigins: ["HTTPS://Shop.example/contact/"] });
    const headers = { origin: "https://shop.example" };
    expect((await askForToken({ headers })).status).toBe(201);
    expect((await call("OPTIONS", "/api/visitors", { headers })).status).toBe(204);

    const { cookie } = await signedIn("admin");
    const read = await call("GET", "/api/admin/settings", { headers, cookie });
    expect(read.headers.get("access-control-allow-origin")).toBeNull();
    const write = await call("PATCH", "/api/admin/settings", { headers, cookie, body: { siteName: "Theirs" } });
    expect([write.status, write.body.error.code]).toEqual([403, "cross_site_request"]);
  });
});

describe("bad input", () => {
  test("what is not JSON is a 400", async () => {
    expect((await askForToken({ body: "{" })).body.error.code).toBe("unreadable");
  });

  test("a 422 names each field, in the caller's language", async () => {
    const { status, body } = await call("PATCH", "/api/admin/settings", {
      token: "test-api-token",
      headers: { "accept-language": "zh-CN,en;q=0.8" },
      body: { colour: 1, timeZone: "Mars/Olympus", siteFacts: [{ label: "A" }] },
    });
    expect(status).toBe(422);
    expect(body.error.fields).toEqual({
      colour: "没有这个字段。",
      timeZone: "请使用时区名称，例如 Asia/Shanghai。",
      "siteFacts.0.value": "此项必填。",
    });
  });

  test.each(["a\0b", "a\ud800"])("text that cannot be stored is a 422: %j", async (siteName) => {
    expect(Object.keys((await admin("PATCH", "/api/admin/settings", { siteName })).body.error.fields)).toEqual([
      "siteName",
    ]);
  });

  test("a body is refused on its declared length, and on its real one", async () => {
    expect((await askForToken({ headers: { "content-length": "99999999" } })).status).toBe(413);
    expect((await askForToken({ body: " ".repeat(300_000) })).status).toBe(413);
  });
});

test("past a rate limit, that address alone gets a 429 with Retry-After", async () => {
  withEnvironment({ RATE_LIMITS: true });
  const from = (address: string) => askForToken({ headers: { [CLIENT_ADDRESS_HEADER]: address } });
  for (let sent = 0; sent < RATE_LIMITS.token.perAddress; sent++) expect((await from("192.0.2.1")).status).toBe(201);
  const refused = await from("192.0.2.1");
  expect(refused.status).toBe(429);
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await from("192.0.2.2")).status).toBe(201);
});
