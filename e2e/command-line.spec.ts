import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { ADMIN, freePort, startInstance } from "@/scripts/instance/start-instance";
import { createServerDatabase } from "@/scripts/instance/server-database";
import { signIn, useFrontdesk } from "./support/frontdesk";
import { everyItem, frontdesk, say, scratchPath, visitorToken } from "./support/operate";

const app = useFrontdesk({ RATE_LIMITS: "on", LOG_LEVEL: "info" });

test("it gives its version and its commands", async () => {
  expect((await frontdesk(["--version"])).out.trim()).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
  expect((await frontdesk(["--help"])).out).toMatch(/start[^]*backup[^]*restore[^]*reset-password/);
});

test("what an operator can mend gets one clear line @thorough", async () => {
  const file = scratchPath("a-file");
  writeFileSync(file, "not a backup");
  const free = { PORT: String(await freePort()), DATA_DIR: scratchPath("data") };
  const cases: [string[], Record<string, string>, RegExp][] = [
    [["start"], { ...free, PORT: app.variables.PORT! }, /Port \d+ is already in use/],
    [["start"], { ...free, DATA_DIR: app.variables.DATA_DIR! }, /Another Frontdesk is using the data folder/],
    [["start"], { ...free, DATA_DIR: `${file}/data` }, /Cannot write to the data folder/],
    [["start"], { ...free, PUBLIC_URL: "example.com" }, /PUBLIC_URL: expected an address that starts with/],
    [
      ["start"],
      { ...free, DATABASE_URL: `postgresql://127.0.0.1:${await freePort()}/none` },
      /Cannot use the database/,
    ],
    [["backup"], free, /There is no database in/],
    [["backup", file], app.variables, /already exists/],
    [["restore", file], free, /is not a whole Frontdesk backup/],
    [["reset-password", "nobody@example.com"], app.variables, /nobody@example.com/],
  ];
  for (const [args, variables, cause] of cases) {
    const { code, error } = await frontdesk(args, variables);
    expect(error).toMatch(cause);
    expect([code, error.trim().split("\n").length]).toEqual([1, 1]);
  }
});

test("a password is reset while the server runs", async ({ page }) => {
  const { out } = await frontdesk(["reset-password", ADMIN.email], app.variables);
  const isSignedIn = async () => (await page.request.get(`${app.url}/api/admin/settings`)).ok();
  await signIn(page, app);
  expect(await isSignedIn()).toBe(false);
  await signIn(page, app, { email: ADMIN.email, password: out.trim().split(" ").at(-1)! });
  expect(await isSignedIn()).toBe(true);
});

for (const target of ["embedded", "@postgresql"]) {
  test(`a backup of the running embedded database restores whole: ${target} @thorough`, async () => {
    test.skip(target === "@postgresql" && !process.env.TEST_DATABASE_URL, "Needs TEST_DATABASE_URL");
    const token = await visitorToken(app);
    const { conversationId } = await say(app, token, "How much does a logo cost?");
    await app.call("POST", "/api/bookings", { token, body: { contact: "wei@example.com", topic: '标志\n"x" \\ 🙂' } });
    const file = scratchPath("site.backup.gz");
    expect((await frontdesk(["backup", file], app.variables)).out).toContain("Backed up");
    expect((await frontdesk(["restore", file], app.variables)).error).toContain("Stop it before you restore");

    const variables = {
      DATA_DIR: scratchPath("data"),
      DATABASE_URL: target === "@postgresql" ? await createServerDatabase() : "",
    };
    expect((await frontdesk(["restore", file], variables)).out).toContain("Restored");
    const restored = await startInstance(variables);
    for (const route of [
      "/api/admin/bookings",
      "/api/admin/articles",
      `/api/admin/conversations/${conversationId}/messages`,
    ]) {
      expect(await everyItem(restored, route)).toEqual(await everyItem(app, route));
    }
    expect((await say(restored, token, "How long does a logo take?", { conversationId })).reply.kind).toBe("answer");
    expect(restored.output()).not.toContain("AUTH_SECRET");
    expect((await frontdesk(["restore", file, "--replace"], variables)).error).toContain("Stop it before you restore");
    await restored.stop();
  });
}

test("pages carry security headers, and the log has request ids but no contact", async () => {
  const page = await fetch(`${app.url}/sign-in`);
  expect(page.headers.get("content-security-policy")).toMatch(
    /script-src 'self' 'nonce-[^']+';.*frame-ancestors 'self'/,
  );
  expect(page.headers.get("x-content-type-options")).toBe("nosniff");
  const refused = await fetch(`${app.url}/api/admin/timeline?contact=private@example.com`);
  await expect.poll(app.output).toContain(`"requestId":"${refused.headers.get("x-request-id")}"`);
  expect(app.output()).not.toMatch(/private@example|wei@example/);
});

test("the OpenAPI document names every route's errors, and an unknown route is a JSON 404", async () => {
  const { body: document } = await app.call<any>("GET", "/openapi.json");
  const booking = document.paths["/api/bookings"].post;
  expect(booking.responses[409].description).toMatch(/booking_closed[^]*draft_expired|draft_expired[^]*booking_closed/);
  expect(booking.requestBody.content["application/json"].schema.required).toEqual(["contact", "topic"]);
  expect(document.components.schemas.Error.properties.error.properties.code.enum).toContain("origin_not_allowed");
  expect(await app.call("GET", "/api/nothing")).toMatchObject({ status: 404, body: { error: { code: "not_found" } } });
});

test("a forged address does not get round a rate limit", async () => {
  const statuses: number[] = [];
  // Twice the limit, so that it is reached even if its window ends on the way.
  for (let sent = 0; sent < 250 && !statuses.includes(429); sent++) {
    const headers = { "x-forwarded-for": `192.0.2.${sent}`, "x-frontdesk-client": `192.0.2.${sent}` };
    statuses.push((await app.call("POST", "/api/visitors", { body: {}, token: null, headers })).status);
  }
  expect([statuses[0], statuses.at(-1)]).toEqual([201, 429]);
});
