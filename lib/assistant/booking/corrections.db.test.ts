// Loaded before the clock is faked: it builds its class on the Date that it finds.
import "@date-fns/tz";
import fc from "fast-check";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { connection, db } from "@/lib/db/database";
import { readMigrations } from "@/lib/db/migrate";
import { formatWindow } from "@/lib/i18n/format-window";
import { erasePerson } from "@/lib/privacy/erase-person";
import { admin, newVisitor, withEnvironment } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { type Behaviour, startModelServer } from "@/tests/support/model-server";

// Tuesday 29 December, 10:20 in London.
const NOW = new Date("2026-12-29T10:20:00Z");
beforeAll(() => void vi.useFakeTimers({ toFake: ["Date"], now: NOW, shouldAdvanceTime: true }));
afterAll(() => void vi.useRealTimers());
useDatabase();

const PHONE = "+447400123456";
const request = (when: string) => `I'm Jo Bloggs, please call me on 07400 123456 ${when} about a logo`;
const CARD = request("Tuesday 5 January at 3pm");

beforeEach(async () => {
  vi.setSystemTime(NOW);
  withEnvironment({ RATE_LIMITS: false });
  await admin("PATCH", "/api/admin/settings", { phoneRegion: "GB", timeZone: "Europe/London" });
  await admin("PUT", "/api/admin/articles/prices", { title: "Prices", body: "A logo costs £900. A website £4,000." });
});

async function chat(messages: string[], timeZone = "Europe/London") {
  const visitor = await newVisitor({ timeZone });
  const replies: any[] = [];
  for (const message of messages) replies.push(await visitor.say(message));
  const edit = (body: object) => visitor.call("PATCH", `/api/drafts/${replies.at(-1).draft.id}`, body);
  return { visitor, replies, last: replies.at(-1), edit };
}

/** "01-05 15:00–15:30" in London, or what was asked for instead. */
function outcome({ draft, asking, kind }: any): string {
  if (!draft) return asking ? `asks ${asking}` : kind;
  return draft.startsAt ? `${draft.startsAt.slice(5, 16).replace("T", " ")}–${draft.endsAt.slice(11, 16)}` : "any time";
}

async function useModel(behaviour: Behaviour) {
  const model = await startModelServer(behaviour);
  onTestFinished(model.close);
  withEnvironment(model.environment);
  return model;
}

const picks =
  (input: object): Behaviour =>
  () => ({ tool: "request_call_back", input });

describe.each([
  ["the built-in reader", undefined],
  // It repeats the first details whatever is said, and takes a part of the words for the time.
  ["a careless model", picks({ name: "Jo Bloggs", contact: "07400 123456", topic: "a logo", time: "tomorrow" })],
])("with %s", (_reader, behaviour) => {
  beforeEach(async () => void (behaviour && (await useModel(behaviour))));

  test.each([
    ["Sorry, Wednesday is better", "01-06 15:00–15:30"],
    ["Could you push it to 4pm?", "01-05 16:00–16:30"],
    ["Same time on Friday", "01-08 15:00–15:30"],
    ["an hour later please", "01-05 16:00–16:30"],
    ["half an hour earlier", "01-05 14:30–15:00"],
    ["3pm is wrong, 5pm", "01-05 17:00–17:30"],
    ["can we do the day after?", "01-06 15:00–15:30"],
    ["same time next week", "01-12 15:00–15:30"],
    ["make it the 7th", "01-07 15:00–15:30"],
    ["this Thursday instead", "12-31 15:00–15:30"],
    ["that's New York time", "01-05 20:00–20:30"],
    ["推迟半小时", "01-05 15:30–16:00"],
    ["三点不对，五点", "01-05 17:00–17:30"],
    ["周五同一时间", "01-08 15:00–15:30"],
    ["a bit later", "asks time"],
    ["Tuesday is no good", "asks time"],
    ["4 or 5", "asks time"],
    ["早一点可以吗", "asks time"],
  ])("on 5 January at 3 pm, %s", async (correction, expected) => {
    const { last } = await chat([CARD, correction]);
    expect(outcome(last)).toBe(expected);
    if (last.draft)
      expect(last.draft).toMatchObject({ name: "Jo Bloggs", contact: PHONE, topic: "a logo", changed: ["time"] });
  });

  test.each([
    ["Wrong number, the correct one is 07911 123423", { contact: "+447911123423", changed: ["contact"] }],
    ["not a logo, a website", { topic: "a website", changed: ["topic"] }],
    ["不是做logo，是做网站", { topic: "网站", changed: ["topic"] }],
    ["It's Joe, not Jo", { name: "Joe Bloggs", changed: ["name"] }],
    ["Don't call my office, that's my mobile", { contact: PHONE, topic: "a logo" }],
    ["别打我办公室，那是我的手机", { contact: PHONE, topic: "a logo" }],
  ])("%s leaves the time", async (correction, draft) => {
    const { last } = await chat([CARD, correction]);
    expect([outcome(last), last.draft]).toMatchObject(["01-05 15:00–15:30", draft]);
    expect(await db().draft.count({ where: { voidedAt: null } })).toBe(1);
  });

  test.each(["make it 10", "改成10点"])("on 8 pm, %s is in the evening", async (correction) =>
    expect(outcome((await chat([request("tomorrow at 8pm"), correction])).last)).toBe("12-30 22:00–22:30"),
  );

  test.each([
    ["tomorrow 3pm Tokyo time", "12-30 06:00–06:30"],
    ["tomorrow 8pm America/New_York", "12-31 01:00–01:30"],
    ["tomorrow 3pm GMT+8", "12-30 07:00–07:30"],
    ["tomorrow 3pm UTC+5:30", "12-30 09:30–10:00"],
    ["a week on Wednesday", "01-06 09:00–18:00"],
    ["tomorrow 3pm CST", "asks time"],
    ["tomorrow at 3, Narnia time", "asks time"],
    ["I work until 5 so after that tomorrow", "asks time"],
    ["tomorrow, I'm in meetings until 2", "asks time"],
    ["any day except Monday", "asks time"],
    ["anytime but Friday", "asks time"],
    ["no mornings please", "asks time"],
    ["tomorrow or Friday", "asks time"],
    ["Monday 5 January", "asks time"],
    ["tomorrow ten to four", "asks time"],
    ["明天差一刻四点", "asks time"],
    ["元旦之后吧", "asks time"],
  ])("%s, in the request or as the answer", async (when, expected) => {
    expect(outcome((await chat([`07400 123456, please call me ${when}`])).last)).toBe(expected);
    expect(outcome((await chat([request(""), when])).last)).toBe(expected);
  });

  test("a correction stays in the zone that the time was given in", async () => {
    const said = [request("tomorrow 3pm your time"), "make it 4pm", "no, 4pm my time"];
    const { replies } = await chat(said, "America/New_York");
    expect(replies.map(outcome)).toEqual(["12-30 15:00–15:30", "12-30 16:00–16:30", "12-30 21:00–21:30"]);
  });

  test("tomorrow does not move at midnight", async () => {
    vi.setSystemTime(new Date("2026-12-29T23:58:00Z"));
    const { visitor } = await chat(["Please call me tomorrow at 3pm about a logo"]);
    vi.setSystemTime(new Date("2026-12-30T00:02:00Z"));
    expect(outcome(await visitor.say("07400 123456"))).toBe("12-30 15:00–15:30");
  });

  test("an answer that is none is asked for again, and becomes neither topic nor name", async () => {
    const said = ["I'm Interested in a call back", "Sarah", "07400 123456", "元旦之后吧", "1月4日上午"];
    const { replies, last } = await chat(said);
    expect(replies.map(outcome)).toEqual(["asks contact", "asks contact", "asks time", "clarify", "01-04 09:00–12:00"]);
    expect([last.draft.name, last.draft.topic]).toEqual([undefined, said[0]]);
  });

  test("edits on the card outlast a correction, a reload and a typed code", async () => {
    const { visitor, edit } = await chat([CARD]);
    expect((await edit({ contact: "Ann@Example.com", name: "Ann" })).status).toBe(200);
    const { body } = await visitor.call("GET", `/api/conversations/${visitor.conversationId}/messages`);
    expect(body.items.at(-1).draft).toMatchObject({ name: "Ann", contact: "ann@example.com" });
    const { draft, text } = await visitor.say("make it 4pm");
    expect([draft.changed, text]).toEqual([["time"], expect.stringContaining("When (changed)")]);
    await visitor.call("PATCH", `/api/drafts/${draft.id}`, { name: "" });
    await visitor.say(`confirm ${draft.code}`);
    expect(await db().booking.findMany()).toMatchObject([
      { name: null, contact: "ann@example.com", startsAt: new Date("2027-01-05T16:00Z") },
    ]);
    expect(await db().conversation.findMany()).toMatchObject([{ dialogue: null }]);
  });

  test.each(["I'd like to leave a message", "Yes please", "我想留言", "好的"])(
    "after a stop, %s opens the form on the question",
    async (wish) => {
      if (behaviour) await useModel(() => ({ tool: "stop" }));
      const { replies, visitor } = await chat(["Do you sell bicycles?", wish]);
      expect(replies).toMatchObject([{ kind: "stop" }, { offers: ["message"], messageForm: "Do you sell bicycles?" }]);
      await visitor.say("jo@example.com");
      expect(await db().lead.findMany()).toMatchObject([{ message: "Do you sell bicycles?" }]);
    },
  );
});

test("a part of the time that is in doubt is asked for until it is given, and the other is kept", async () => {
  const { replies } = await chat([CARD, "Tuesday is no good", "4pm", "Thursday"]);
  expect(replies.slice(1).map(outcome)).toEqual(["asks time", "asks time", "01-07 16:00–16:30"]);
  expect(replies[2].text).toContain("which day");
});

test.each([
  ["I suppose 5pm is the least bad", { time: "5pm" }, "01-05 17:00–17:30", "a logo"],
  ["I suppose 11pm is the least bad", { time: "1pm" }, "asks time", undefined],
  ["I suppose 5pm is the least bad", { time: "6pm" }, "asks time", undefined],
  ["Come to think of it we require new signage", { topic: "new signage" }, "01-05 15:00–15:30", "new signage"],
])("a model picks words out of %s, and code verifies them", async (message, input, expected, topic) => {
  const { visitor } = await chat([CARD]);
  await useModel(picks(input));
  const reply = await visitor.say(message);
  expect([outcome(reply), reply.draft?.topic]).toEqual([expected, topic]);
});

test("an edit is refused by field, for another visitor, and once the draft is replaced", async () => {
  const { visitor, last, edit } = await chat([CARD]);
  expect((await edit({ contact: "nobody" })).body.error.fields).toHaveProperty("contact");
  expect((await edit({ window: { startsAt: "2026-12-01T10:00:00Z" } })).body.error.fields).toHaveProperty("startsAt");
  expect((await (await newVisitor()).call("PATCH", `/api/drafts/${last.draft.id}`, { name: "Eve" })).status).toBe(404);
  await edit({ window: { startsAt: "2027-01-12T09:00:00Z", endsAt: "2027-01-12T11:00:00Z" } });
  expect(outcome(await visitor.say("Thursday"))).toBe("01-14 09:00–11:00");
  expect((await edit({ name: "Ann" })).body.error.code).toBe("draft_expired");
});

test("an erasure leaves the contact in no dialogue, also of a chat that is kept", async () => {
  await chat([request("")]);
  expect(await db().conversation.findMany()).toMatchObject([{ dialogue: { contact: PHONE } }]);
  await erasePerson({ contact: PHONE, browsers: [] });
  expect(await db().conversation.findMany()).toMatchObject([{ dialogue: null }]);
});

test("the migration keeps every row, and what was open before it can go on", async () => {
  const [card, question, dropped] = [await chat([CARD]), await chat([request("")]), await chat([CARD, "never mind"])];
  const rows = () => Promise.all([db().draft.findMany({ orderBy: { id: "asc" } }), db().message.count()]);
  const before = await rows();
  const { script } = readMigrations().find(({ name }) => name.endsWith("_stored_dialogue"))!;
  await connection().query(`ALTER TABLE "Conversation" DROP COLUMN dialogue; ${script}`);

  expect(await rows()).toEqual(before);
  const corrected = await card.visitor.say("make it 4pm");
  expect([outcome(corrected), corrected.draft]).toMatchObject([
    "01-05 16:00–16:30",
    { name: "Jo Bloggs", contact: PHONE, topic: "a logo" },
  ]);
  expect(outcome(await question.visitor.say("tomorrow at 3"))).toBe("asks topic");
  expect((await question.visitor.say("a logo")).draft).toMatchObject({ contact: PHONE, topic: "a logo" });
  expect((await dropped.visitor.say("Friday")).draft).toBeUndefined();
});

test("a correction changes only the detail that it names", async () => {
  const phrased = <T>(values: fc.Arbitrary<T>, ...forms: ((value: T) => string)[]) =>
    fc
      .tuple(values, fc.constantFrom(...forms))
      .map(([value, form]) => ({ value: String(value), message: form(value) }));
  const of = <T>(detail: string, made: fc.Arbitrary<T>) => made.map((one) => ({ detail, ...one }));
  const corrections = fc.oneof(
    of(
      "contact",
      phrased(
        fc.integer({ min: 10, max: 99 }),
        (n) => `Wrong number, the right one is 07400 1234${n}`,
        (n) => `号码错了，是+44 7400 1234${n}`,
        (n) => `use jo${n}@example.com instead`,
      ),
    ),
    of(
      "name",
      phrased(
        fc.constantFrom("Ann Lee", "April Day", "Tom"),
        (n) => `Sorry, my name is ${n}`,
        (n) => `change the name to ${n}`,
      ),
    ),
    of(
      "topic",
      phrased(
        fc.constantFrom("a shop", "my wedding tomorrow", "3 posters"),
        (t) => `actually it's about ${t}`,
        (t) => `主题改成${t}`,
      ),
    ),
    of(
      "hour",
      phrased(
        fc.integer({ min: 1, max: 6 }),
        (h) => `make it ${h}pm`,
        (h) => `could we say ${h}pm?`,
        (h) => `改成下午${h}点`,
      ),
    ),
    of(
      "day",
      phrased(
        fc.integer({ min: 4, max: 28 }),
        (d) => `${d} January is better`,
        (d) => `same time on Jan ${d}`,
        (d) => `换到1月${d}号`,
      ),
    ),
  );
  const detailsOf = ({ name, contact, topic, startsAt, endsAt, timeZone }: any): Record<string, string> => {
    const [day = "", hour = ""] = formatWindow(startsAt, endsAt, timeZone, "en").split(", ");
    return { name, contact, topic, day, hour };
  };
  const zones = fc.constantFrom("Europe/London", "America/New_York", "Asia/Shanghai");
  await fc.assert(
    fc.asyncProperty(zones, fc.array(corrections, { minLength: 3, maxLength: 5 }), async (zone, steps) => {
      const { visitor, last } = await chat([CARD], zone);
      let before = detailsOf(last.draft);
      for (const { detail, value, message } of steps) {
        const after = detailsOf((await visitor.say(message)).draft);
        const named = detail === "hour" ? `${Number(value) + 12}:00–` : value;
        expect(after, message).toEqual({ ...before, [detail]: expect.stringContaining(named) });
        before = after;
      }
    }),
    { seed: 14, numRuns: 15 },
  );
});
