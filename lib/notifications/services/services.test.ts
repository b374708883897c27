import fc from "fast-check";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { seal } from "@/lib/auth/seal";
import { withEnvironment } from "@/tests/support/api";
import { RECEIVER_KEY, type Service, startReceiver } from "@/tests/support/receivers";
import { toNotification } from "../notification";
import { sendToChannel } from "../send-to-channel";
import { toPlainText } from "../to-plain-text";

const CHATS = ["slack", "wecom", "feishu", "dingtalk"] as const;
const SECRET = "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw";
const LINK = "http://localhost:3000/admin/bookings/b1";

function booking(data: object = {}, site: object = {}) {
  const window = { startsAt: "2026-12-16T22:00:00Z", endsAt: "2026-12-16T22:30:00Z", timeZone: "Australia/Melbourne" };
  const who = { name: "Mia", contact: "mia@example.com", conversationId: null };
  return toNotification(
    {
      id: "event-00c0ffee",
      type: "booking.created",
      createdAt: new Date("2026-12-01T00:00:00Z"),
      data: { id: "b1", source: "form", topic: "A new logo", ...who, ...window, ...data },
    },
    { siteName: "Studio", timeZone: "America/Los_Angeles", staffLocale: "en", ...site },
  );
}

async function connect(type: Service, secret: string | null = SECRET) {
  const receiver = await startReceiver(type, SECRET);
  onTestFinished(receiver.close);
  const channel: any = { type, sealedTarget: seal(receiver.url), sealedSecret: secret && seal(secret) };
  return { receiver, channel, send: (notification = booking()) => sendToChannel(channel, notification) };
}

beforeEach(() => withEnvironment({ ALLOW_PRIVATE_HOSTS: ["127.0.0.1"] }));

describe.each(CHATS)("%s", (type) => {
  test("takes the visitor's words, their contact and the link", async () => {
    const { receiver, send } = await connect(type);
    expect(await send()).toBeNull();
    for (const part of ["A new logo", "mia@example.com", LINK]) expect(receiver.accepted[0]!.text).toContain(part);
  });

  test.each(["汉", "👩‍👩‍👧", '"\\', "&<", "a\n"])("takes the longest topic of %j, cut but with its link", async (piece) => {
    const { receiver, send } = await connect(type);
    const longest = { topic: piece.repeat(10_000), name: "𠮷".repeat(200), contact: `${"a".repeat(240)}@example.com` };
    expect(await send(booking(longest, { siteName: "𠮷".repeat(200), staffLocale: "zh" }))).toBeNull();
    const { text } = receiver.accepted[0]!;
    expect(text.endsWith(`…\n\n在控制台中打开：\n${LINK}`)).toBe(true);
    expect(text.isWellFormed()).toBe(true);
    expect(text).toContain(longest.contact);
    if (type === "slack") expect(text).not.toMatch(/&(?!amp;|lt;)\w*…/);
  });

  test("is given no mention, tag or link of the visitor's", async () => {
    const { receiver, send } = await connect(type);
    const words = '<!channel> <@U1> <at user_id="all">x</at> @all hi@所有人 @13800138000 <a href="/x">y</a> [z](/x)';
    await send(booking({ topic: words, name: words }));
    const { text, body } = receiver.accepted[0]!;
    expect(text.replace("mia@example.com", "")).not.toMatch(/[<>@]/);
    expect(text).toContain("＠所有人");
    if (type === "slack") expect(body).toMatchObject({ mrkdwn: false, unfurl_links: false });
    else expect(text).not.toContain("](");
  });
});

test.each([
  ["feishu", "19021 sign match fail"],
  ["dingtalk", "310000 sign not match"],
  ["webhook", "401: bad signature"],
] as const)("%s refuses a wrong secret, and the cause says so", async (type, said) => {
  const { send } = await connect(type, "whsec_d3Jvbmctc2VjcmV0LXdyb25nLXNlY3JldA==");
  expect((await send())?.cause.en).toContain(said);
});

test("a robot's error inside a 200 is a failure, and so is a 200 that is no robot's", async () => {
  const { receiver, channel, send } = await connect("wecom");
  receiver.faults.push(
    (response) => response.end("<html>Welcome</html>"),
    (response) => response.end("null"),
  );
  expect((await send())?.cause.en).toContain("did not answer as a group robot");
  expect((await send())?.cause.en).toContain("did not answer as a group robot");
  channel.sealedTarget = seal(receiver.url.replace(RECEIVER_KEY, "old"));
  expect((await send())?.cause.zh).toBe("机器人拒收：93000 invalid webhook url");
});

test("a webhook gets the event whole, signed, under one id however often it is sent", async () => {
  const { receiver, send } = await connect("webhook");
  const topic = `<b>@all</b> ${"汉".repeat(9_000)}`;
  await send(booking({ topic }));
  await send(booking({ topic }));
  expect(receiver.accepted.map(({ headers }) => headers["webhook-id"])).toEqual(["event-00c0ffee", "event-00c0ffee"]);
  expect(receiver.accepted[0]!.body).toEqual({
    type: "booking.created",
    timestamp: "2026-12-01T00:00:00.000Z",
    data: expect.objectContaining({ id: "b1", topic, url: LINK }),
  });
});

test("a redirect is not followed", async () => {
  const [{ receiver, send }, elsewhere] = [await connect("webhook"), await connect("webhook")];
  receiver.faults.push((response) => response.writeHead(307, { location: elsewhere.receiver.url }).end());
  expect((await send())?.cause.en).toContain("redirects (307)");
  expect(elsewhere.receiver.posts).toEqual([]);
});

test("a private host that is no longer listed is not contacted, by address or by name", async () => {
  const { receiver, channel, send } = await connect("webhook");
  withEnvironment({ ALLOW_PRIVATE_HOSTS: [] });
  expect((await send())?.cause.en).toContain("ALLOW_PRIVATE_HOSTS");
  channel.sealedTarget = seal(receiver.url.replace("127.0.0.1", "localhost"));
  expect((await send())?.cause.en).toContain("ALLOW_PRIVATE_HOSTS");
  expect(receiver.posts).toEqual([]);
});

test("a receiver that stalls in mid-answer is given up on", async () => {
  const { receiver, send } = await connect("wecom");
  const deadline = new AbortController();
  const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValueOnce(deadline.signal);
  onTestFinished(() => timeout.mockRestore());
  receiver.faults.push((response) => response.write("{", () => deadline.abort(new DOMException("", "TimeoutError"))));
  expect((await send())?.cause.en).toContain("did not answer within 15 seconds");
});

test("a cause never repeats the key in the address", async () => {
  const { receiver, send } = await connect("slack");
  receiver.faults.push((response) => response.writeHead(404).end(`No route\0 for ${RECEIVER_KEY}`));
  expect((await send())?.cause.en).toBe("The receiver answered 404: No route for …");
});

test("a booking's window is given in the site's zone and the visitor's, in the staff's language", () => {
  expect(toPlainText(booking())).toBe(
    [
      "[Frontdesk] New call-back request · Studio (c0ffee)",
      "Name: Mia",
      "Contact: mia@example.com",
      "When: Wednesday 16 December 2026, 14:00–14:30 (Pacific Time)",
      "Visitor's time: Thursday 17 December 2026, 09:00–09:30 (Australian Eastern Time)",
      "Source: the form",
      "",
      "│ A new logo",
      "",
      "Open in the console:",
      LINK,
    ].join("\n"),
  );
  const atHome = toPlainText(booking({}, { staffLocale: "zh", timeZone: "Australia/Sydney" }));
  expect(atHome).toContain("时间：2026年12月17日星期四 09:00–09:30");
  expect(atHome).not.toContain("访客当地时间");
});

test("nothing that a visitor writes makes a line that looks like ours", () => {
  const piece = fc.constantFrom(
    "\n",
    "\r",
    "\u2028",
    "\u0085",
    "\v",
    "\u202e",
    "Contact: x",
    "Open in the console:",
    "汉",
  );
  const words = fc.string({ unit: piece, minLength: 1 });
  const ourLines = (text: string) => text.split(/[\n\r\v\u0085\u2028]/).filter((line) => !/^(│|Name: )/.test(line));
  fc.assert(
    fc.property(words, words, (name, topic) => {
      expect(ourLines(toPlainText(booking({ name, topic })))).toEqual(ourLines(toPlainText(booking())));
    }),
    { seed: 5, numRuns: 60 },
  );
});

test.each([
  ["lead.created", { id: "l1", message: "words", bookingId: null }, "/admin/leads"],
  ["handoff.created", { id: "h1", reason: "refund", text: "words" }, "/admin/inbox/c1"],
  ["message.created", { id: "m1", text: "words" }, "/admin/inbox/c1"],
  [
    "reminder.due",
    { subject: "booking", id: "b1", text: "words", waitingSince: "2026-12-01T00:00:00Z" },
    "/admin/bookings/b1",
  ],
  [
    "reminder.due",
    { subject: "handoff", id: "h1", text: "words", waitingSince: "2026-12-01T00:00:00Z" },
    "/admin/inbox/c1",
  ],
])("%s carries the words and links to its page", (type, data, path) => {
  const event = {
    id: "e1",
    type,
    createdAt: new Date(0),
    data: { name: null, contact: null, conversationId: "c1", ...data },
  };
  const text = toPlainText(toNotification(event, { siteName: "", timeZone: "UTC", staffLocale: "en" }));
  expect(text).toContain("Contact: none given yet");
  expect(text.endsWith(`│ words\n\nOpen in the console:\nhttp://localhost:3000${path}`)).toBe(true);
});
