import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { seal } from "@/lib/auth/seal";
import { db } from "@/lib/db/database";
import { startJobs } from "@/lib/jobs/boss";
import { admin, newVisitor, signedIn, withEnvironment } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { RECEIVER_KEY, type Service, startReceiver } from "@/tests/support/receivers";
import { SMTP_LOGIN, startSmtpServer } from "@/tests/support/smtp-server";
import { deliverNext } from "./deliver-next";
import { deliveryWorker } from "./delivery-worker";
import { channelsWithDueDeliveries, dispatchEvents } from "./dispatch-events";
import { pruneEvents } from "./prune-events";
import { recordEvent } from "./record-event";

useDatabase();
beforeEach(() => withEnvironment({ ALLOW_PRIVATE_HOSTS: ["127.0.0.1"] }));

const refuse =
  (status: number, headers = {}) =>
  (response: any) =>
    response.writeHead(status, headers).end("no");

async function addChannel(type: Service, more: object = {}) {
  const receiver = await startReceiver(type);
  onTestFinished(receiver.close);
  const { status, body } = await admin("POST", "/api/admin/channels", { type, target: receiver.url, ...more });
  expect(status).toBe(201);
  return Object.assign(receiver, { id: body.id as string, secret: body.secret });
}

function leaveMessage(message = "Please call", name: string | null = null) {
  const lead = { id: "l1", message, name, contact: "mia@example.com", conversationId: null, bookingId: null };
  return recordEvent(db(), "lead.created", lead);
}

/** What the worker does, without its timer. */
async function deliverDue() {
  await dispatchEvents();
  for (const id of await channelsWithDueDeliveries()) while (await deliverNext(id));
}

async function deliveries(query = "") {
  return (await admin("GET", `/api/admin/deliveries${query}`)).body.items;
}

/** Stops the clock, and returns what moves it. */
function holdClock() {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 1_000 });
  onTestFinished(() => void vi.useRealTimers());
  return (ms: number) => vi.setSystemTime(Date.now() + ms);
}

describe("channels", () => {
  test("a webhook's secret is returned once, and neither it nor the address is stored or listed in the clear", async () => {
    const hook = await addChannel("webhook");
    expect(hook.secret).toMatch(/^whsec_[\w+/]{43}=$/);
    const seen = JSON.stringify([(await admin("GET", "/api/admin/channels")).body, await db().channel.findMany()]);
    for (const secret of [hook.secret.slice(6), RECEIVER_KEY]) expect(seen).not.toContain(secret);
    expect((await admin("POST", `/api/admin/channels/${hook.id}/test`)).body).toEqual({ delivered: true, cause: null });

    const renamed = await admin("PATCH", `/api/admin/channels/${hook.id}`, { name: "CRM" });
    expect(renamed.body.secret).toBeUndefined();
    expect((await admin("POST", `/api/admin/channels/${hook.id}/test`)).body.delivered).toBe(true);
    const rotated = await admin("PATCH", `/api/admin/channels/${hook.id}`, { secret: null });
    expect((await admin("POST", `/api/admin/channels/${hook.id}/test`)).body.cause).toContain("bad signature");
    hook.secret = rotated.body.secret;
    expect((await admin("POST", `/api/admin/channels/${hook.id}/test`)).body.delivered).toBe(true);
  });

  test("bad input names its field", async () => {
    const { url } = await addChannel("slack");
    const fieldsOf = async (body: object) =>
      Object.keys((await admin("POST", "/api/admin/channels", body)).body.error.fields);
    expect(await fieldsOf({ type: "pager", target: url })).toEqual(["type"]);
    expect(await fieldsOf({ type: "slack", target: "not an address" })).toEqual(["target"]);
    expect(await fieldsOf({ type: "email", target: url })).toEqual(["target"]);
    expect(await fieldsOf({ type: "webhook", target: url, secret: "not base64!" })).toEqual(["secret"]);
    expect(await fieldsOf({ type: "slack", target: url, events: [] })).toEqual(["events"]);
    withEnvironment({ ALLOW_PRIVATE_HOSTS: [] });
    expect(await fieldsOf({ type: "slack", target: url })).toEqual(["target"]);
  });

  test("a channel gets the events that it chose, once each, and none from before it was added", async () => {
    await leaveMessage("early");
    await db().event.updateMany({ data: { createdAt: new Date(Date.now() - 60_000) } });
    const [all, bookings] = [await addChannel("wecom"), await addChannel("wecom", { events: ["booking.created"] })];
    await leaveMessage("later");
    await Promise.all([dispatchEvents(), dispatchEvents()]);
    await deliverDue();
    await deliverDue();
    expect(all.posts.map(({ body }) => body.text.content)).toEqual([expect.stringContaining("│ later")]);
    expect(bookings.posts).toEqual([]);
  });

  test("a channel sealed under another secret fails with that cause", async () => {
    const hook = await addChannel("slack");
    await db().channel.updateMany({ data: { sealedTarget: seal(hook.url, "another secret") } });
    await leaveMessage();
    await deliverDue();
    expect((await deliveries())[0].cause).toContain("another AUTH_SECRET");
    expect((await admin("GET", "/api/admin/channels")).body.items[0].target).toBeNull();
  });
});

describe("deliveries", () => {
  test("back off for about a day, then fail where an owner sees the cause and can retry", async () => {
    const hook = await addChannel("webhook");
    hook.faults.push(...Array(14).fill(refuse(500)));
    await leaveMessage();
    const pass = holdClock();
    const waits: number[] = [];
    for (await deliverDue(); (await deliveries())[0].status === "retrying"; await deliverDue()) {
      waits.push(Date.parse((await deliveries())[0].nextAttemptAt) - Date.now());
      await deliverDue();
      expect(hook.posts).toHaveLength(waits.length);
      pass(waits.at(-1)!);
    }
    expect(waits[0]).toBeLessThan(6_000);
    expect(waits.reduce((sum, wait) => sum + wait) / 3_600_000).toBeGreaterThan(23);

    const owner = await signedIn("owner");
    const [failed] = (await owner.call("GET", "/api/admin/deliveries?status=failing")).body.items;
    expect(failed).toMatchObject({ status: "failed", attempts: 14, cause: "The receiver answered 500: no" });
    expect((await owner.call("POST", `/api/admin/deliveries/${failed.id}/retry`)).status).toBe(204);
    await deliverDue();
    expect(hook.accepted).toHaveLength(1);
    expect(new Set(hook.posts.map(({ headers }) => headers["webhook-id"]))).toEqual(new Set([failed.event.id]));
    expect(await deliveries()).toMatchObject([{ status: "delivered", cause: null }]);
    expect((await owner.call("POST", `/api/admin/deliveries/${failed.id}/retry`)).status).toBe(409);
  });

  test("Retry-After pauses the whole channel, and 410 ends the attempts", async () => {
    const hook = await addChannel("webhook");
    hook.faults.push(refuse(429, { "retry-after": "120" }), refuse(410));
    await leaveMessage();
    await leaveMessage();
    const pass = holdClock();
    await deliverDue();
    pass(119_000);
    await deliverDue();
    expect(hook.posts).toHaveLength(1);
    pass(1_000);
    await deliverDue();
    expect((await deliveries()).map(({ status }: any) => status).sort()).toEqual(["delivered", "failed"]);
  });

  test("Retry now does not wait for Retry-After, and no next attempt is shown in the past or within the wait", async () => {
    const hook = await addChannel("webhook");
    hook.faults.push(refuse(500), refuse(429, { "retry-after": "600" }));
    await leaveMessage("first");
    await leaveMessage("second");
    await leaveMessage("third");
    const pass = holdClock();
    await deliverDue();
    pass(60_000);
    const failing = await deliveries("?status=failing");
    expect(failing.map(({ nextAttemptAt }: any) => Date.parse(nextAttemptAt) >= Date.now() + 540_000)).toEqual([
      true,
      true,
    ]);
    const refused = failing.find(({ cause }: any) => cause.includes("429"));
    await admin("POST", `/api/admin/deliveries/${refused.id}/retry`);
    for (const { nextAttemptAt } of await deliveries()) expect(Date.parse(nextAttemptAt)).toBe(Date.now());
    await deliverDue();
    expect(hook.posts[2]!.body).toEqual(hook.posts[1]!.body);
    expect(await deliveries("?status=delivered")).toHaveLength(3);
  });

  test.each([
    ["slack", 3, 1],
    ["wecom", 23, 20],
    ["dingtalk", 23, 20],
    ["feishu", 12, 5],
  ] as const)("a burst to %s is paced so that the service refuses none", async (type, count, atOnce) => {
    const robot = await addChannel(type);
    for (let sent = 0; sent < count; sent++) await leaveMessage();
    const pass = holdClock();
    await deliverDue();
    expect(robot.posts).toHaveLength(atOnce);
    expect((await admin("POST", `/api/admin/channels/${robot.id}/test`)).status).toBe(429);
    for (let second = 0; second < 65; second++) {
      pass(1_000);
      await deliverDue();
    }
    expect([robot.posts.length, robot.accepted.length]).toEqual([count, count]);
  });

  test("mending a channel's address sends what was waiting at once", async () => {
    const robot = await addChannel("wecom");
    const path = `/api/admin/channels/${robot.id}`;
    await admin("PATCH", path, { target: robot.url.replace(RECEIVER_KEY, "typo") });
    await leaveMessage();
    holdClock();
    await deliverDue();
    expect(await deliveries("?status=failing")).toHaveLength(1);
    await admin("PATCH", path, { target: robot.url });
    await deliverDue();
    expect(robot.accepted).toHaveLength(1);
  });

  test("an erased event is not sent", async () => {
    const hook = await addChannel("webhook");
    await leaveMessage();
    await dispatchEvents();
    await db().event.deleteMany({ where: { contact: "mia@example.com" } });
    await deliverDue();
    expect([hook.posts, await deliveries()]).toEqual([[], []]);
  });

  test("after 30 days only events that never got through are kept, until they are dismissed", async () => {
    const hook = await addChannel("webhook");
    hook.faults.push(refuse(410));
    await leaveMessage();
    await leaveMessage();
    await deliverDue();
    await pruneEvents();
    expect(await db().event.count()).toBe(2);
    holdClock()(31 * 86_400_000);
    await pruneEvents();
    const kept = await deliveries();
    expect(kept).toMatchObject([{ status: "failed" }]);
    await admin("DELETE", `/api/admin/deliveries/${kept[0].id}`);
    await pruneEvents();
    expect(await db().event.count()).toBe(0);
  });
});

describe("email", () => {
  async function addEmail(target: string, options?: Record<string, unknown>) {
    const smtp = await startSmtpServer(options);
    onTestFinished(smtp.close);
    const { id } = (await admin("POST", "/api/admin/channels", { type: "email", target })).body;
    const setServer = (more = {}) => admin("PUT", "/api/admin/mail-server", { ...smtp.settings, ...more });
    return { smtp, setServer, sendTest: async () => (await admin("POST", `/api/admin/channels/${id}/test`)).body };
  }

  test("waits for a mail server, then arrives as plain text with nothing of the visitor's in a header", async () => {
    const { smtp, setServer } = await addEmail("Ann <ann@example.com>；bo@example.com");
    await leaveMessage("<b>你好</b>\r\n.\r\nSubject: won", "Eve\r\nBcc: eve@example.com");
    await deliverDue();
    expect((await deliveries())[0].cause).toContain("No mail server is set");
    await setServer();
    await deliverDue();
    const [mail] = smtp.mails;
    expect(mail).toMatchObject({ from: SMTP_LOGIN.username, to: ["ann@example.com", "bo@example.com"] });
    expect(mail!.head).toContain("Content-Type: text/plain");
    expect(mail!.head).toContain(`<${(await deliveries())[0].event.id}@localhost>`);
    expect(mail!.head).not.toMatch(/bcc|\beve\b|won|mia@/i);
    expect(mail!.body).toContain("│ <b>你好</b>");
    expect(mail!.body).toContain("http://localhost:3000/admin/leads");
  });

  test("the password is sealed, never sent back, and not carried to another host", async () => {
    const { setServer, sendTest } = await addEmail("ann@example.com");
    await setServer({ password: "wrong" });
    expect((await sendTest()).cause).toContain("535 Invalid login");
    const saved = await setServer();
    expect(JSON.stringify([saved.body, await db().setting.findMany()])).not.toContain(SMTP_LOGIN.password);
    await setServer({ password: undefined, from: "desk@example.org" });
    expect((await sendTest()).delivered).toBe(true);
    withEnvironment({ ALLOW_PRIVATE_HOSTS: ["localhost"] });
    expect((await setServer({ password: undefined, host: "localhost" })).body.error.fields).toHaveProperty("password");
  });

  test.each([{}, { disabledCommands: ["STARTTLS"] }])(
    "STARTTLS that cannot be trusted gets no password: %j",
    async (options) => {
      const { smtp, setServer, sendTest } = await addEmail("ann@example.com", options);
      await setServer({ security: "starttls" });
      expect((await sendTest()).cause).toMatch(/certificate|not recognized/);
      expect(smtp.logins).toEqual([]);
    },
  );

  test("a server that stalls is given up on", async () => {
    const deadline = new AbortController();
    const onData = () => deadline.abort(new DOMException("", "TimeoutError"));
    const { setServer, sendTest } = await addEmail("ann@example.com", { onData });
    await setServer();
    const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValueOnce(deadline.signal);
    onTestFinished(() => timeout.mockRestore());
    expect((await sendTest()).cause).toContain("did not answer within");
  });

  test("one refused recipient is reported, and the others do not get it again", async () => {
    const { smtp, setServer } = await addEmail("ann@example.com, gone@example.com");
    await setServer();
    await leaveMessage();
    await deliverDue();
    expect(smtp.mails).toHaveLength(1);
    expect(await deliveries()).toMatchObject([
      { status: "failed", cause: expect.stringContaining("gone@example.com 550") },
    ]);
  });

  test("a full mailbox is tried again alone, until it takes the mail", async () => {
    const full = new Set(["bo@example.com", "cy@example.com"]);
    const onRcptTo = ({ address }: any, _session: unknown, done: any) =>
      done(full.has(address) ? Object.assign(new Error("Mailbox full"), { responseCode: 452 }) : null);
    const { smtp, setServer } = await addEmail("ann@example.com, bo@example.com, cy@example.com", { onRcptTo });
    await setServer();
    await leaveMessage();
    const pass = holdClock();
    for (const emptied of ["", "", "cy@example.com", "bo@example.com"]) {
      expect((await deliveries())[0]?.status ?? "").not.toMatch(/delivered|failed/);
      full.delete(emptied);
      await deliverDue();
      pass(60_000);
    }
    expect(smtp.mails.map(({ to }) => to)).toEqual([["ann@example.com"], ["cy@example.com"], ["bo@example.com"]]);
    expect(await deliveries()).toMatchObject([{ status: "delivered" }]);
  });

  test.each([
    ["https://desk.example.com", "desk.example.com"],
    ["http://203.0.113.7:3000", "[203.0.113.7]"],
  ])("at %s it greets as %s", async (PUBLIC_URL, name) => {
    const greetings: string[] = [];
    const onMailFrom = (_from: unknown, session: any, done: any) =>
      done(void greetings.push(session.hostNameAppearsAs));
    const { setServer, sendTest } = await addEmail("ann@example.com", { onMailFrom });
    await setServer();
    withEnvironment({ PUBLIC_URL });
    await sendTest();
    expect(greetings).toEqual([name]);
  });

  test("TLS on a port that has none is told without OpenSSL's words", async () => {
    const { setServer, sendTest } = await addEmail("ann@example.com");
    await setServer({ security: "tls" });
    expect((await sendTest()).cause).toMatch(/^\S+ does not begin with TLS\. Choose STARTTLS[\w ,]+\.$/);
  });

  test("a private host set in the console must be listed, when it is saved and when it is used", async () => {
    const { smtp, setServer, sendTest } = await addEmail("ann@example.com");
    await setServer();
    withEnvironment({ ALLOW_PRIVATE_HOSTS: [] });
    expect((await setServer()).body.error.fields.host).toContain("ALLOW_PRIVATE_HOSTS");
    expect((await sendTest()).cause).toContain("ALLOW_PRIVATE_HOSTS");
    expect(smtp.logins).toEqual([]);
  });

  test.each(["smtp", "smtps"])("an %s:// SMTP_URL wins over the console, and is encrypted", async (scheme) => {
    const { smtp, setServer, sendTest } = await addEmail("ann@example.com", { secure: scheme === "smtps" });
    const login = Object.values(SMTP_LOGIN).map(encodeURIComponent).join(":");
    const SMTP_URL = `${scheme}://${login}@127.0.0.1:${smtp.port}?tls.rejectUnauthorized=false`;
    withEnvironment({ SMTP_URL, SMTP_FROM: "Desk <hello@example.com>", ALLOW_PRIVATE_HOSTS: [] });
    expect(await sendTest()).toEqual({ delivered: true, cause: null });
    expect(smtp.mails).toMatchObject([{ from: "hello@example.com", secure: true }]);
    expect((await setServer()).status).toBe(409);
  });
});

test("two instances send each event once, and a stalled channel holds up no other", async () => {
  const [stalled, hook] = [await addChannel("webhook"), await addChannel("webhook")];
  const stall = new Promise<any>((resolve) => stalled.faults.push(resolve));
  const stops = [await startJobs([deliveryWorker]), await startJobs([deliveryWorker])];
  onTestFinished(async () => void (await Promise.all(stops.map((stop) => stop()))));
  const visitor = await newVisitor();
  for (let sent = 0; sent < 5; sent++) {
    await visitor.call("POST", "/api/leads", { contact: "mia@example.com", message: `Message ${sent}` });
  }
  const held = await stall;
  await expect.poll(() => hook.accepted.length, { timeout: 30_000 }).toBe(5);
  expect(stalled.posts).toHaveLength(1);
  held.end();
  await expect.poll(async () => (await deliveries("?status=delivered")).length, { timeout: 30_000 }).toBe(10);
  expect(hook.posts.map(({ body }) => body.data.message)).toEqual([0, 1, 2, 3, 4].map((sent) => `Message ${sent}`));
  expect(stalled.posts).toHaveLength(5);
});
