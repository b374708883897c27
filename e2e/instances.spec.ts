import { execSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { createServerDatabase } from "@/scripts/instance/server-database";
import { type Instance, startInstance } from "@/scripts/instance/start-instance";
import { type ModelServer, startModelServer, wellBehaved } from "@/tests/support/model-server";
import { signIn } from "./support/frontdesk";
import { everyItem, say, visitorToken } from "./support/operate";

const PRICE = "How much does a logo cost?";

test.describe("two instances on one database @postgresql", () => {
  test.skip(!process.env.TEST_DATABASE_URL, "Needs TEST_DATABASE_URL");
  let one: Instance, two: Instance, model: ModelServer;

  test.beforeAll(async () => {
    model = await startModelServer();
    const shared = {
      DATABASE_URL: await createServerDatabase(),
      AUTH_SECRET: "shared-secret",
      RATE_LIMITS: "on",
      ...model.environment,
    };
    // Together, so that both try to migrate, seed and make the first admin.
    [one, two] = await Promise.all([startInstance(shared), startInstance(shared)]);
  });
  test.beforeEach(() => model.behave(wellBehaved));
  test.afterAll(() => Promise.all([one.stop(), two.stop(), model.close()]));

  /** The model holds its first reply until the test lets it go. */
  function holdModel() {
    let release!: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    model.behave(async (call, index) => (index === 0 && (await released), wellBehaved(call, index)));
    return { release, reached: () => expect.poll(() => model.calls.length).toBeGreaterThan(0) };
  }

  async function newConversation() {
    const token = await visitorToken(one);
    const { conversationId } = await say(one, token, "hello");
    const transcript = async () =>
      (await everyItem(two, `/api/conversations/${conversationId}/messages`, token)).slice(2);
    return {
      token,
      conversationId,
      transcript,
      ask: (app: Instance, text: string, extra = {}) => say(app, token, text, { conversationId, ...extra }),
    };
  }

  test("the sample is seeded once, and a session from one opens the other", async ({ page }) => {
    expect(await everyItem(two, "/api/admin/articles")).toHaveLength(16);
    await signIn(page, one);
    expect((await page.request.get(`${two.url}/api/admin/settings`)).status()).toBe(200);
  });

  test("turns keep their order, and a repeated message joins the running turn", async () => {
    const { ask, transcript } = await newConversation();
    const { release, reached } = holdModel();
    const first = ask(one, PRICE, { clientMessageId: "first" });
    await reached();
    const repeated = ask(two, PRICE, { clientMessageId: "first" });
    const second = ask(two, "What are the opening hours of the studio?");
    await expect.poll(transcript).toHaveLength(2);
    expect(model.calls).toHaveLength(1);
    release();
    const ids = (await Promise.all([first, repeated, second])).map(({ reply }) => reply.id);
    expect(ids[1]).toBe(ids[0]);
    expect((await transcript()).filter(({ role }) => role === "assistant").map(({ id }) => id)).toEqual([
      ids[0],
      ids[2],
    ]);
  });

  test("a takeover on one drops the reply pending on the other", async () => {
    const { ask, conversationId, transcript } = await newConversation();
    const { release, reached } = holdModel();
    const pending = ask(one, PRICE);
    await reached();
    await two.call("POST", `/api/admin/conversations/${conversationId}/messages`, { body: { text: "I am here." } });
    release();
    expect((await pending).reply).toBeNull();
    expect((await transcript()).map(({ role }) => role)).toEqual(["visitor", "staff"]);
  });

  test("a draft confirmed on both at once makes one booking", async () => {
    const { ask, token } = await newConversation();
    model.behave(() => ({ status: 500, error: "down" }));
    const { id, contact, topic } = (await ask(one, "Please call me on +44 20 7946 0958 any time about a logo")).reply
      .draft;
    const confirmed = await Promise.all(
      [one, two].map((app) => app.call("POST", "/api/bookings", { token, body: { draftId: id, contact, topic } })),
    );
    expect(confirmed.map(({ status }) => status).sort()).toEqual([200, 201]);
    expect(await everyItem(one, "/api/admin/bookings")).toHaveLength(1);
  });

  test("settings and rate limits hold across them", async () => {
    await one.call("PATCH", "/api/admin/settings", { body: { bookingEnabled: false } });
    const token = await visitorToken(one);
    const statuses: number[] = [];
    for (let sent = 0; sent < 21; sent++) {
      statuses.push(
        (
          await [two, one][sent % 2]!.call("POST", "/api/bookings", {
            token,
            body: { contact: "a@example.com", topic: "x" },
          })
        ).status,
      );
    }
    expect(statuses).toEqual([...Array(20).fill(409), 429]);
  });

  test("a turn cut short by kill -9 does not block its conversation", async () => {
    const { ask, transcript } = await newConversation();
    const { release, reached } = holdModel();
    const cut = ask(one, PRICE, { clientMessageId: "cut" }).catch(() => "cut off");
    await reached();
    await one.kill("SIGKILL");
    release();
    expect(await cut).toBe("cut off");
    const [rerun] = await Promise.all([
      ask(two, PRICE, { clientMessageId: "cut" }),
      startInstance(one.variables).then((app) => (one = app)),
    ]);
    expect(rerun.reply.kind).toBe("answer");
    expect(await transcript()).toHaveLength(2);
  });

  test("SIGTERM lets a running turn finish", async () => {
    const { ask } = await newConversation();
    const { release, reached } = holdModel();
    const pending = ask(one, PRICE);
    await reached();
    const stopped = one.kill("SIGTERM");
    await expect.poll(() => one.call("GET", "/api/health").catch(() => "refused")).toBe("refused");
    release();
    expect((await pending).reply.kind).toBe("answer");
    await stopped;
    expect(one.process.exitCode).toBe(0);
    one = await startInstance(one.variables);
  });

  test("both ride out a restart of the database", async () => {
    const control = process.env.TEST_DATABASE_CONTROL;
    test.skip(!control, "Needs TEST_DATABASE_CONTROL, the pg_ctl command of a scratch server");
    const { ask } = await newConversation();
    execSync(`${control} stop -m immediate`);
    const whileDown = await one.call("GET", "/api/health");
    execSync(`${control} restart`, { stdio: "ignore" });
    expect(whileDown).toMatchObject({ status: 503, body: { error: { code: "unavailable" } } });
    for (const app of [one, two]) expect((await ask(app, PRICE)).reply.kind).toBe("answer");
  });

  test("the day's budget is shared", async () => {
    model.behave(async (call, index) => ({ ...((await wellBehaved(call, index)) as object), usage: [60_000, 10] }));
    await one.call("PATCH", "/api/admin/settings", {
      body: { budgets: { dayTokens: 50_000, conversationTokens: 100_000 } },
    });
    await (await newConversation()).ask(one, PRICE);
    expect(model.calls).toHaveLength(1);
    expect((await (await newConversation()).ask(two, PRICE)).reply.kind).toBe("answer");
    expect(model.calls).toHaveLength(1);
  });

  test("an import's articles, and a deletion, reach both", async () => {
    const body = new FormData();
    body.append("file", new File(["# Gift vouchers\n\nWe sell gift vouchers at the desk."], "vouchers.md"));
    const { id } = (await one.call<any>("POST", "/api/admin/imports", { body })).body;
    await expect
      .poll(async () => (await two.call<any>("GET", `/api/admin/imports/${id}`)).body)
      .toMatchObject({ status: "done", created: 1 });
    const ask = async (app: Instance) => (await (await newConversation()).ask(app, "Do you sell gift vouchers?")).reply;
    const replies = [await ask(one), await ask(two)];
    expect(replies.map(({ kind }) => kind)).toEqual(["answer", "answer"]);
    await one.call("DELETE", `/api/admin/articles/${replies[0].citations[0].slug}`);
    expect((await ask(two)).kind).toBe("stop");
  });
});
