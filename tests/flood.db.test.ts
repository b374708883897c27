import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { db } from "@/lib/db/database";
import { sendReminders } from "@/lib/desk/send-reminders";
import { CLIENT_ADDRESS_HEADER } from "@/lib/http/client-address";
import { onBehalfOf } from "@/lib/http/sender";
import { deliverNext } from "@/lib/notifications/deliver-next";
import { channelsWithDueDeliveries, dispatchEvents } from "@/lib/notifications/dispatch-events";
import { countingTime, isPastTimeShare } from "@/lib/search/meaning/time-share";
import { admin, call, newVisitor, withEnvironment } from "./support/api";
import { useDatabase } from "./support/database";
import { allOf } from "./support/history";
import { startModelServer } from "./support/model-server";
import { type Service, startReceiver } from "./support/receivers";

useDatabase();
beforeEach(() => withEnvironment({ RATE_LIMITS: true, ALLOW_PRIVATE_HOSTS: ["127.0.0.1"] }));

const [FLOODER, OTHER] = ["192.0.2.66", "192.0.2.7"];
const PERSON = "I want to talk to a person";

async function post(address: string, route: string, body: object, token?: string) {
  const response = await call("POST", route, { body, token, headers: { [CLIENT_ADDRESS_HEADER]: address } });
  expect(response.status).toBeLessThan(300);
  return response.body;
}
const say = async (address: string, message: string) =>
  post(address, "/api/chat", { message }, (await newVisitor()).token);
const book = (address: string, topic: string) => post(address, "/api/bookings", { contact: "ana@example.com", topic });

async function addChannel(type: Service) {
  const receiver = await startReceiver(type);
  onTestFinished(receiver.close);
  receiver.secret = (await admin("POST", "/api/admin/channels", { type, target: receiver.url })).body.secret;
  return receiver;
}

/** What the worker does over this many seconds. */
async function deliverFor(seconds: number) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() });
  onTestFinished(() => void vi.useRealTimers());
  for (let passed = 0; passed < seconds; passed += 2) {
    vi.setSystemTime(Date.now() + 2_000);
    await dispatchEvents();
    for (const id of await channelsWithDueDeliveries()) while (await deliverNext(id));
  }
}

test("a flood of anonymous handoffs is one row and one digest, behind an emergency and a booking", async () => {
  const [slack, webhook] = [await addChannel("slack"), await addChannel("webhook")];
  for (let sent = 0; sent < 30; sent++) await say(FLOODER, PERSON);
  const { conversationId } = await say(OTHER, PERSON);
  await book(OTHER, "A real booking");
  await say(FLOODER, "my father has collapsed and is not breathing");

  const waiting = await allOf("/api/admin/waiting", { limit: 2 });
  expect(waiting.map(({ rank, burst }) => [rank, burst])).toEqual([[0, 0], [1, 0], ...Array(6).fill([2, 0]), [4, 25]]);
  expect([waiting[1].text, waiting[7].id]).toEqual(["A real booking", conversationId]);
  expect((await admin("GET", "/api/admin/waiting/counts")).body.handoff.waiting).toBe(8);
  expect(await allOf("/api/admin/conversations", { view: "waiting" })).toHaveLength(7);
  expect(await allOf("/api/admin/conversations")).toHaveLength(32);

  await deliverFor(60);
  const texts = slack.accepted.map(({ text }) => text);
  expect(texts).toHaveLength(9);
  expect(texts[0]).toContain("URGENT");
  expect(texts[1]).toContain("A real booking");
  expect(texts[8]).toContain("25 more handoffs with no contact");
  expect(webhook.posts).toHaveLength(33);

  await sendReminders(new Date(Date.now() + 86_400_000));
  await deliverFor(60);
  expect(slack.accepted).toHaveLength(18);

  expect((await admin("DELETE", "/api/admin/waiting/burst")).status).toBe(204);
  expect(await allOf("/api/admin/waiting")).toHaveLength(8);
  expect(await db().handoff.count({ where: { handledAt: null } })).toBe(7);
});

test("a digest that fails is sent again as one", async () => {
  const slack = await addChannel("slack");
  for (let sent = 0; sent < 8; sent++) await say(FLOODER, PERSON);
  await deliverFor(14);
  slack.faults.push((response) => response.writeHead(500).end());
  await deliverFor(50);
  expect(slack.accepted.slice(5).map(({ text }) => text)).toEqual([expect.stringContaining("3 more handoffs")]);
  expect(await db().delivery.count({ where: { status: { not: "delivered" } } })).toBe(0);
});

test("requests with a contact past an address's share stand behind other people's", async () => {
  const webhook = await addChannel("webhook");
  for (let sent = 0; sent < 12; sent++) await book(FLOODER, `Flood ${sent}`);
  await post(FLOODER, "/api/leads", { contact: "bo@example.com", message: "Flood 12" });
  await book(OTHER, "A real booking");
  const last = ["A real booking", "Flood 10", "Flood 11", "Flood 12"];
  expect((await allOf("/api/admin/waiting")).slice(10).map(({ text }) => text)).toEqual(last);
  await deliverFor(2);
  expect(webhook.posts.slice(10).map(({ body: { data } }) => data.topic ?? data.message)).toEqual(last);
});

test("one address spends a quarter of the day's tokens, and the model still serves others", async () => {
  const model = await startModelServer();
  onTestFinished(model.close);
  withEnvironment({ MODEL_NAME: "stand-in", MODEL_BASE_URL: model.url });
  await admin("PUT", "/api/admin/articles/parking", { title: "Parking", body: "Parking is free behind the shop." });
  const ask = async (address: string) => expect((await say(address, "Is parking free?")).reply.kind).toBe("answer");
  await ask(FLOODER);
  const { tokens } = await db().dailyUsage.findFirstOrThrow();
  await admin("PATCH", "/api/admin/settings", { budgets: { dayTokens: tokens * 12 } });
  for (let sent = 0; sent < 14; sent++) await ask(FLOODER);
  expect(model.calls).toHaveLength(3);
  await ask(OTHER);
  expect(model.calls).toHaveLength(4);
});

test("calls that the day's budget refused do not count towards an address's share", async () => {
  const model = await startModelServer();
  onTestFinished(model.close);
  withEnvironment({ MODEL_NAME: "stand-in", MODEL_BASE_URL: model.url });
  await admin("PUT", "/api/admin/articles/parking", { title: "Parking", body: "Parking is free behind the shop." });
  await say(FLOODER, "Is parking free?");
  const { tokens } = await db().dailyUsage.findFirstOrThrow();
  await admin("PATCH", "/api/admin/settings", { budgets: { dayTokens: tokens } });
  for (let sent = 0; sent < 3; sent++) await say(OTHER, "Is parking free?");
  expect(model.calls).toHaveLength(1);
  await admin("PATCH", "/api/admin/settings", { budgets: { dayTokens: tokens + 1 } });
  await say(OTHER, "Is parking free?");
  expect(model.calls).toHaveLength(2);
});

test("an address that has had its share of the local models' time loses it alone", async () => {
  vi.spyOn(performance, "now").mockReturnValueOnce(0).mockReturnValueOnce(21_000);
  await onBehalfOf(FLOODER, () => countingTime(Promise.resolve()));
  expect([FLOODER, OTHER, null].map((sender) => onBehalfOf(sender, isPastTimeShare))).toEqual([true, false, false]);
});

test("the longest message is stored once, with a short trace", async () => {
  await admin("PUT", "/api/admin/articles/parking", { title: "停车", body: "店后可以免费停车。" });
  const message = Array.from({ length: 3_990 }, (_, index) =>
    String.fromCodePoint(0x4e00 + ((index * 7919) % 6_000)),
  ).join("");
  await say(OTHER, `停车吗？${message}`);
  expect((await db().message.findFirstOrThrow({ where: { role: "visitor" } })).text).toContain(message);
  expect(Buffer.byteLength(JSON.stringify((await db().trace.findFirstOrThrow()).steps))).toBeLessThan(
    Buffer.byteLength(message) / 2,
  );
});
