// Loaded before the clock is faked: it builds its class on the Date that it finds.
import "@date-fns/tz";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { db } from "@/lib/db/database";
import { admin, newVisitor, withEnvironment } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { startModelServer } from "@/tests/support/model-server";

// Wednesday 14 October, 10:20 in London. Set before the database starts, whose timers break on a leap into the past.
const NOW = new Date("2026-10-14T09:20:00Z");
beforeAll(() => void vi.useFakeTimers({ toFake: ["Date"], now: NOW, shouldAdvanceTime: true }));
afterAll(() => void vi.useRealTimers());
useDatabase();

const PHONE = "+442079460958";
const IN_ONE_GO = "Please call me on 020 7946 0958 tomorrow at 3 about a logo";
const TOMORROW_AT_3 = "2026-10-15T14:00:00.000Z";

beforeEach(async () => {
  vi.setSystemTime(NOW);
  withEnvironment({ RATE_LIMITS: false });
  await admin("PATCH", "/api/admin/settings", { phoneRegion: "GB", timeZone: "Europe/London" });
  await admin("PUT", "/api/admin/articles/hours", { title: "Opening hours", body: "Our opening hours are 9 to 5." });
});

/** A new browser says these in turn. */
async function chat(...messages: string[]) {
  const visitor = await newVisitor({ timeZone: "Europe/London" });
  const replies: any[] = [];
  for (const message of messages) replies.push(await visitor.say(message));
  return { visitor, replies, last: replies.at(-1), path: replies.map((reply) => reply.asking ?? reply.kind) };
}

describe("collecting", () => {
  test.each([
    [IN_ONE_GO, { contact: PHONE, topic: "a logo", startsAt: TOMORROW_AT_3 }],
    ["call me about a logo tomorrow at 3, 020 7946 0958", { topic: "a logo", startsAt: TOMORROW_AT_3 }],
    [
      "I'm Jane Doe. Ring me tomorrow at 3 about my wedding on 5 June at 4pm: 020 7946 0958",
      { name: "Jane Doe", topic: expect.stringContaining("my wedding on 5 June"), startsAt: TOMORROW_AT_3 },
    ],
    [
      "我叫张伟，电话138 0013 8000，明天下午三点方便，想聊聊网站改版",
      { name: "张伟", contact: "+8613800138000", topic: "网站改版", startsAt: TOMORROW_AT_3 },
    ],
    [
      "請明天下午三點聯繫我，微信 Wang_88，關於網站設計",
      { contact: "wechat:wang_88", topic: "網站設計", startsAt: TOMORROW_AT_3 },
    ],
  ])("%s", async (message, draft) => {
    const { last } = await chat(message);
    expect(last.draft).toMatchObject(draft);
    expect(last.text).toMatch(/Thursday 15 October 2026, 15:00|2026年10月15日星期四 15:00/);
    expect(await db().booking.count()).toBe(0);
  });

  test("the costliest unknown comes first, and a question in between loses nothing", async () => {
    const { path, replies, last } = await chat(
      "Please call me back",
      "020 7946 0958",
      "What are your opening hours?",
      "Continue my call-back request",
      "3/4 at 10",
      "2",
    );
    expect(path).toEqual(["contact", "time", "answer", "time", "time", "draft"]);
    expect(replies[2].choices).toContainEqual(expect.objectContaining({ message: "Continue my call-back request" }));
    expect(last.draft).toMatchObject({ contact: PHONE, startsAt: "2027-04-03T09:00:00.000Z" });
  });

  test("details may come in any order, and the topic is asked for last", async () => {
    const { path, last } = await chat("请明天下午三点给我回电", "zhangwei_88", "网站设计报价");
    expect(path).toEqual(["contact", "topic", "draft"]);
    expect(last.draft).toMatchObject({ contact: "wechat:zhangwei_88", topic: "网站设计报价", startsAt: TOMORROW_AT_3 });
  });

  test("there is no fourth question", async () => {
    const { path, replies } = await chat(
      "Please call me back",
      "12345678",
      "020 7946 0958",
      "yesterday at 3",
      "tomorrow",
    );
    expect(path).toEqual(["contact", "contact", "time", "clarify", "draft"]);
    expect(replies[1].text).toContain("country code");
    expect(replies[3].text).toMatch(/already passed[^]*\/book/);
  });

  test("each correction changes one thing, and voids the card before it", async () => {
    const { replies } = await chat(
      IN_ONE_GO,
      "no, Monday not Friday",
      "make it 4",
      "sorry, it's jo@example.com",
      "it's about a website instead",
    );
    expect(replies[1].draft.startsAt).toBe("2026-10-19T14:00:00.000Z");
    expect(replies[4].draft).toMatchObject({
      contact: "jo@example.com",
      topic: "a website",
      startsAt: "2026-10-19T15:00:00.000Z",
    });
    expect(await db().draft.findMany({ where: { voidedAt: null } })).toMatchObject([{ id: replies[4].draft.id }]);
  });

  test("a time outside the call-back hours is met with windows that can be tapped", async () => {
    await admin("PATCH", "/api/admin/settings", { callBackHours: [{ days: [1, 5], from: "10:00", to: "12:00" }] });
    const { visitor, last } = await chat(IN_ONE_GO);
    expect(last.asking).toBe("time");
    expect(last.choices[0].message).toBe("Friday 16 October 2026, 10:00–12:00");
    expect((await visitor.say(last.choices[0].message)).draft).toMatchObject({
      topic: "a logo",
      startsAt: "2026-10-16T09:00:00.000Z",
    });
  });

  test("a wished-for appointment becomes the topic, not the time of the call", async () => {
    await admin("PATCH", "/api/admin/settings", { schedulingLink: "https://example.com/slots" });
    const { replies, last } = await chat(
      "I'd like an appointment for a cleaning on Friday at 10. Call me on 020 7946 0958",
      "any time",
    );
    expect(replies[0].text).toContain("(https://example.com/slots)");
    expect(last.draft.topic).toBe("I'd like an appointment for a cleaning on Friday at 10");
    expect(last.draft.startsAt).toBeUndefined();
  });

  test("a second booking reuses the details and says so", async () => {
    const { visitor, last } = await chat(IN_ONE_GO);
    await visitor.say(`confirm ${last.draft.code}`);
    visitor.conversationId = undefined;
    const second = await visitor.say("Please call me on Friday at 10 about a brochure");
    expect(second.draft).toMatchObject({ contact: PHONE, topic: "a brochure" });
    expect(second.text).toContain("reusing");
  });
});

describe("after a handoff or a stop", () => {
  test("a number and a time make a draft on the question that led here", async () => {
    const { last } = await chat("Can I get a discount?", "020 7946 0958 tomorrow at 3");
    expect(last.draft).toMatchObject({ contact: PHONE, topic: "Can I get a discount?", startsAt: TOMORROW_AT_3 });
    expect(await db().lead.count()).toBe(0);
  });

  test.each([
    ["Can I get a discount?", ["handoff", "time", "draft"]],
    ["Do you sell bicycles?", ["stop", "receipt", "draft"]],
  ])("a contact alone reaches the owner at once: %s", async (question, expected) => {
    const { path } = await chat(question, "Jo@Example.com", "tomorrow at 3");
    expect(path).toEqual(expected);
    expect(await db().lead.findMany()).toMatchObject([{ contact: "jo@example.com", message: question }]);
    expect(await db().event.count({ where: { type: "lead.created" } })).toBe(1);
  });

  test("a question about an address is not a contact left", async () => {
    await chat("Do you sell bicycles?", "Is sales@example.com still in use at the shop?");
    expect(await db().lead.count()).toBe(0);
  });
});

describe("confirming", () => {
  test("yes sends nothing, the code sends once, and only in its own conversation", async () => {
    const { visitor, replies } = await chat(IN_ONE_GO, "yes", "可以");
    const { id, code } = replies[0].draft;
    expect(replies.map((reply) => reply.draft.id)).toEqual([id, id, id]);
    expect(replies[1].text).toContain("not been sent");
    expect((await chat(`confirm ${code}`)).last.kind).not.toBe("receipt");
    expect(await db().booking.count()).toBe(0);

    const wide = code.replace(/\d/g, (digit: string) => String.fromCharCode(0xff10 + Number(digit)));
    expect((await visitor.say(`確認 ${wide}`)).kind).toBe("receipt");
    expect((await visitor.say(`Confirm ${code}.`)).kind).toBe("receipt");
    expect(await db().booking.findMany()).toMatchObject([{ source: "assistant", draftId: id }]);
  });

  test("an expired code gives a new card, and a voided or abandoned one nothing", async () => {
    const { visitor, last } = await chat(IN_ONE_GO);
    vi.setSystemTime(Date.now() + 11 * 60_000);
    const { draft } = await visitor.say(`confirm ${last.draft.code}`);
    expect(draft.code).not.toBe(last.draft.code);
    expect((await visitor.say("never mind")).text).toContain("not sent");
    expect((await visitor.say(`confirm ${draft.code}`)).text).toContain("no longer valid");
    expect(await db().booking.count()).toBe(0);
  });

  test.each(["Actually, can we move it to Friday?", "I need to cancel my call-back", "我想取消预约", "改成周五吧"])(
    "%s is a message on the booking",
    async (wish) => {
      const { visitor, last } = await chat(IN_ONE_GO);
      await visitor.say(`confirm ${last.draft.code}`);
      expect((await visitor.say(wish)).kind).toBe("receipt");
      expect(await db().booking.findMany({ include: { leads: true } })).toMatchObject([
        { status: "new", leads: [{ message: wish }] },
      ]);
    },
  );

  test("a test chat queues nothing, and says so", async () => {
    const { visitor } = await chat("hello");
    await db().conversation.updateMany({ data: { playground: true } });
    await visitor.say("Do you sell bicycles?");
    expect((await visitor.say("jo@example.com")).text).toContain("test chat");
    const { id, code, contact, topic } = (await visitor.say(IN_ONE_GO)).draft;
    expect((await visitor.say(`confirm ${code}`)).text).toContain("test chat");
    expect((await visitor.call("POST", "/api/bookings", { draftId: id, contact, topic })).status).toBe(409);
    const { conversationId } = visitor;
    expect((await visitor.call("POST", "/api/leads", { conversationId, contact, message: "Hi" })).status).toBe(409);
    expect([await db().booking.count(), await db().lead.count(), await db().visitorContact.count()]).toEqual([0, 0, 0]);
    expect((await admin("GET", "/api/admin/drafts")).body.items).toEqual([]);
  });

  test("with booking off there is no draft, and an old code sends nothing", async () => {
    const { visitor, last } = await chat(IN_ONE_GO);
    await admin("PATCH", "/api/admin/settings", { bookingEnabled: false });
    expect((await visitor.say(`confirm ${last.draft.code}`)).text).toContain("switched off");
    expect((await chat(IN_ONE_GO)).last.kind).toBe("handoff");
    expect([await db().booking.count(), await db().draft.count()]).toEqual([0, 1]);
  });
});

test("a model cannot supply a detail, or a wish to be called", async () => {
  const input = { name: "Mallory", contact: "mallory@example.com", topic: "a free logo", time: "tomorrow at 3" };
  const model = await startModelServer(() => ({ tool: "request_call_back", input }));
  onTestFinished(model.close);
  withEnvironment(model.environment);

  const unasked = await chat("My email is jo@example.com. Are you open tomorrow at 3?");
  expect(model.calls).not.toEqual([]);
  expect([unasked.last.asking, await db().draft.count()]).toEqual(["time", 0]);
  const { last } = await chat("Could someone call me about my garden?", "020 7946 0958", "any time");
  expect(last.draft).toMatchObject({ contact: PHONE, topic: "my garden" });
  expect(last.draft.startsAt).toBeUndefined();
  expect(last.draft.name).toBeUndefined();
});
