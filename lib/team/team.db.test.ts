import { describe, expect, test } from "vitest";
import { environment } from "@/lib/config/environment";
import { db } from "@/lib/db/database";
import { RATE_LIMITS } from "@/lib/http/rate-limit";
import { admin, call, cookieOf, signedIn, signIn, withEnvironment } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { prepareFirstAdmin } from "./prepare-first-admin";
import { resetPassword } from "./reset-password";

useDatabase();

const PASSWORD = "a long password";
const tokenOf = (link: string | null) => new URL(link!).searchParams.get("token");
const statusAs = async (options: object, path = "/api/admin/settings") => (await call("GET", path, options)).status;

function setUp(token: string | null, more = {}) {
  const body = {
    token,
    name: "Ann",
    email: "ann@example.com",
    password: PASSWORD,
    timeZone: "Asia/Shanghai",
    phoneRegion: "cn",
  };
  return call("POST", "/api/set-up", { body: { ...body, ...more } });
}

function accept(link: string) {
  return call("POST", "/api/invitations/acceptance", {
    body: { token: tokenOf(link), name: "Bo", password: PASSWORD },
  });
}

describe("first run", () => {
  test("only the link's holder sets up, once, and is signed in with their place saved", async () => {
    const token = tokenOf(await prepareFirstAdmin());
    expect((await setUp("")).status).toBe(403);
    expect((await setUp(token, { password: "short" })).body.error.fields).toHaveProperty("password");
    expect((await setUp(token, { phoneRegion: "XX" })).status).toBe(422);
    expect(await db().user.count()).toBe(0);

    const created = await setUp(token, { staffLocale: "zh" });
    expect(created).toMatchObject({ status: 201, body: { role: "admin" } });
    const settings = await call("GET", "/api/admin/settings", { cookie: cookieOf(created) });
    expect(settings.body).toMatchObject({ timeZone: "Asia/Shanghai", phoneRegion: "CN", staffLocale: "zh" });
    expect((await setUp(token, { email: "late@example.com" })).status).toBe(409);
    expect(await prepareFirstAdmin()).toBeNull();
  });

  test("the links of two instances, used at once, make one admin", async () => {
    const links = [await prepareFirstAdmin(), await prepareFirstAdmin()];
    const results = await Promise.all(
      links.map((link, index) => setUp(tokenOf(link), { email: `${index}@example.com` })),
    );
    expect(results.map(({ status }) => status).sort()).toEqual([201, 409]);
    expect(await db().user.count()).toBe(1);
  });

  test("the environment's admin is created once, and no link works afterwards", async () => {
    const link = await prepareFirstAdmin();
    withEnvironment({ ADMIN_EMAIL: "root@example.com", ADMIN_PASSWORD: PASSWORD });
    expect(await Promise.all([prepareFirstAdmin(), prepareFirstAdmin()])).toEqual([null, null]);
    expect((await setUp(tokenOf(link))).status).toBe(409);
    const session = await signIn(" Ｒｏｏｔ@Example.com ", PASSWORD);
    expect(await statusAs(session.isIn ? { cookie: session.cookie } : {}, "/api/admin/team")).toBe(200);
    expect(session.headers.get("location")).toBe(environment().PUBLIC_URL);
  });
});

describe("passwords", () => {
  test("guessing locks the account from every address, says for how long, and a reset lifts it", async () => {
    const created = await setUp(tokenOf(await prepareFirstAdmin()));
    withEnvironment({ RATE_LIMITS: true });
    const guesses = Array.from({ length: RATE_LIMITS.signIn.perSubject }, (_, index) =>
      signIn("ann@example.com", `guess ${index}`),
    );
    for (const guess of await Promise.all(guesses)) expect(guess).toMatchObject({ status: 302, isIn: false });
    const locked = await signIn("ANN@example.com", PASSWORD, "192.0.2.2");
    expect(locked).toMatchObject({ status: 429, isIn: false });
    expect(locked.body.error.message).toMatch(/Try again in 1[45] minutes/);
    expect(Number(locked.headers.get("retry-after"))).toBeGreaterThan(800);

    const password = await resetPassword("Ann@example.com");
    expect(await statusAs({ cookie: cookieOf(created) })).toBe(401);
    expect((await signIn("ann@example.com", password)).isIn).toBe(true);
    await expect(resetPassword("nobody@example.com")).rejects.toThrow("Nobody on the team");
    await expect(resetPassword("ann@example.com", "short")).rejects.toThrow("at least 10");
  });

  test("one address cannot try many accounts", async () => {
    withEnvironment({ RATE_LIMITS: true });
    await signIn("first@example.com", "guess");
    await db().rateLimit.updateMany({
      where: { key: { contains: "perAddress" } },
      data: { points: RATE_LIMITS.signIn.perAddress },
    });
    expect((await signIn("another@example.com", "guess")).status).toBe(429);
    expect((await signIn("another@example.com", "guess", "192.0.2.2")).status).toBe(302);
  });

  test("a change needs the current one, keeps this session and ends the others", async () => {
    const cookie = cookieOf(await setUp(tokenOf(await prepareFirstAdmin())));
    const change = (currentPassword: string) =>
      call("PUT", "/api/admin/account/password", {
        cookie,
        body: { currentPassword, newPassword: "新的密码要足够长才可以" },
      });
    expect((await change("wrong")).body.error.fields).toHaveProperty("currentPassword");
    const changed = await change(PASSWORD);
    expect([await statusAs({ cookie }), await statusAs({ cookie: cookieOf(changed) })]).toEqual([401, 200]);
    expect((await signIn("ann@example.com", "新的密码要足够长才可以")).isIn).toBe(true);
  });

  test("an oversized sign-in is refused unread", async () => {
    expect((await signIn("ann@example.com", "x".repeat(20_000))).status).toBe(413);
  });
});

test("signing out ends every copy of that cookie, renewed or not, and no other session", async () => {
  const other = cookieOf(await setUp(tokenOf(await prepareFirstAdmin())));
  const { cookie } = await signIn("ann@example.com", PASSWORD);
  const renew = async (cookie: string) => cookieOf(await call("GET", "/api/auth/session", { cookie }));
  const renewed = await renew(await renew(cookie));
  expect(await statusAs({ cookie: renewed })).toBe(200);

  await db().signedOutSession.create({ data: { id: "long gone", expiresAt: new Date(0) } });
  const csrf = await call("GET", "/api/auth/csrf");
  await call("POST", "/api/auth/signout", { body: csrf.body, cookie: `${cookieOf(csrf)}; ${cookie}` });
  for (const copy of [cookie, renewed, await renew(renewed)]) expect(await statusAs({ cookie: copy })).toBe(401);
  expect(await statusAs({ cookie: other })).toBe(200);
  expect(await db().signedOutSession.count()).toBe(1);
});

describe("the team", () => {
  const invite = async (email = "Bo@Example.com") =>
    (await admin("POST", "/api/admin/invitations", { email, role: "owner" })).body;

  test("an invitation works once, with its role; a change of role and a removal hold at once", async () => {
    await signedIn("admin");
    const { url } = await invite();
    expect(JSON.stringify(await db().invitation.findMany())).not.toContain(tokenOf(url));
    const [joined, refused] = (await Promise.all([accept(url), accept(url)])).sort(
      (one, other) => one.status - other.status,
    );
    expect([joined!.status, refused!.status]).toEqual([201, 404]);
    expect(joined!.body).toMatchObject({ email: "bo@example.com", role: "owner" });
    expect((await invite()).error.fields).toHaveProperty("email");

    const bo = { cookie: cookieOf(joined!) };
    expect(await statusAs(bo, "/api/admin/team")).toBe(403);
    await admin("PATCH", `/api/admin/team/${joined!.body.id}`, { role: "admin" });
    expect(await statusAs(bo, "/api/admin/team")).toBe(200);
    await admin("DELETE", `/api/admin/team/${joined!.body.id}`);
    expect(await statusAs(bo)).toBe(401);
  });

  test("a replaced, withdrawn or expired invitation opens nothing", async () => {
    const [replaced, withdrawn, expired] = [await invite(), await invite(), await invite("cy@example.com")];
    expect((await accept(replaced.url)).status).toBe(404);
    await admin("DELETE", `/api/admin/invitations/${withdrawn.id}`);
    await db().invitation.update({ where: { id: expired.id }, data: { expiresAt: new Date(Date.now() - 1) } });
    for (const { url } of [withdrawn, expired]) expect((await accept(url)).status).toBe(404);
  });

  test("the last admin stays, even when two are removed at once", async () => {
    const admins = [await signedIn("admin"), await signedIn("admin")];
    const removals = await Promise.all(admins.map(({ user }) => admin("DELETE", `/api/admin/team/${user.id}`)));
    expect(removals.map(({ status }) => status).sort()).toEqual([204, 409]);
    const [last] = (await admin("GET", "/api/admin/team")).body.items;
    expect((await admin("PATCH", `/api/admin/team/${last.id}`, { role: "owner" })).status).toBe(409);
  });

  test("a token is shown once, stored hashed, held to its role and can be revoked", async () => {
    const { id, token } = (await admin("POST", "/api/admin/tokens", { name: "CRM", role: "owner" })).body;
    expect([await statusAs({ token }), await statusAs({ token }, "/api/admin/tokens")]).toEqual([200, 403]);
    const listed = (await admin("GET", "/api/admin/tokens")).body;
    expect(listed.items[0].lastUsedAt).not.toBeNull();
    expect(JSON.stringify([listed, await db().apiToken.findMany()])).not.toContain(token);
    await admin("DELETE", `/api/admin/tokens/${id}`);
    expect(await statusAs({ token })).toBe(401);
  });

  test.each([
    ["DELETE", undefined],
    ["PATCH", { role: "owner" }],
  ])("after %s, a former admin's own token and invitation do not let them back in", async (method, body) => {
    const [, leaver] = [await signedIn("admin"), await signedIn("admin")];
    const { token } = (await leaver.call("POST", "/api/admin/tokens", { name: "Spare" })).body;
    const { url } = (await leaver.call("POST", "/api/admin/invitations", { email: "me@example.com", role: "admin" }))
      .body;
    expect(await statusAs({ token })).toBe(200);
    await admin(method, `/api/admin/team/${leaver.user.id}`, body);
    expect([await statusAs({ token }), (await accept(url)).status]).toEqual([401, 404]);
  });
});
