import { beforeAll, expect, test } from "vitest";
import { db } from "@/lib/db/database";
import { admin } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { pastBooking, pastChat, pastFollowUp, pastLead, pastVisitor } from "@/tests/support/history";
import { getInsights } from "./get-insights";

useDatabase({ emptyEachTest: false });

// New York's clocks went back on 3 November 2024, so that day had 25 hours.
const PERIOD = { from: "2024-11-02", to: "2024-11-04" };

const KNOWN = {
  ...PERIOD,
  days: [
    { day: "2024-11-02", answers: 3, stops: 1, handoffs: 0, tokens: 500 },
    { day: "2024-11-03", answers: 1, stops: 1, handoffs: 3, tokens: 0 },
    { day: "2024-11-04", answers: 2, stops: 0, handoffs: 0, tokens: 70 },
  ],
  conversations: 8,
  // Review has examined none of this history.
  sample: { marked: 0, right: 0, unmarked: 0 },
  topics: { of: 0, pages: [], questions: [] },
  outcomes: { request: 2, waiting: 1, staff: 1, helpful: 1, left: 3 },
  assistant: { bookings: 1, followedUp: 1, dealtWith: 1, medianMinutes: 30, bands: [1, 0, 0, 0, 0] },
  form: { bookings: 3, followedUp: 2, dealtWith: 3, medianMinutes: (120 + 5_760) / 2, bands: [0, 1, 0, 0, 1] },
  feedback: { up: 2, down: 1 },
};

beforeAll(async () => {
  await admin("PATCH", "/api/admin/settings", { timeZone: "America/New_York" });
  const { id } = await pastVisitor();
  const chat = (at: string, replies: Record<string, unknown>[], more = {}) =>
    pastChat(id, at, [["visitor", "?"], ...replies.map((reply): any => [reply.role ?? "assistant", "!", reply])], more);
  const answer = { kind: "answer" };

  await chat("2024-11-01T23:59:59.999-04:00", [answer]);
  await chat("2024-11-02T00:00:00-04:00", [answer, { kind: "smalltalk" }]);
  await chat("2024-11-02T12:00:00-04:00", [{ ...answer, feedback: "up" }]);
  const left = await chat("2024-11-02T23:30:00-04:00", [{ ...answer, detail: { also: "stop" } }]);
  await pastLead("a@b.co", "2024-11-02T23:31:00-04:00", { conversationId: left.id });
  const booked = await chat("2024-11-03T00:30:00-04:00", [
    { ...answer, detail: { also: "handoff" } },
    { kind: "draft" },
  ]);
  await chat("2024-11-03T12:00:00-05:00", [{ kind: "handoff" }], { waitingSince: new Date() });
  await chat("2024-11-03T12:00:00-05:00", [{ kind: "handoff" }, { role: "staff" }]);
  await chat("2024-11-03T23:30:00-05:00", [{ kind: "stop" }]);
  await chat("2024-11-04T23:59:59.999-05:00", [
    { ...answer, feedback: "up" },
    { ...answer, feedback: "down" },
  ]);
  await chat("2024-11-05T00:00:00-05:00", [answer]);

  await chat("2024-11-03T12:00:00Z", [{ ...answer, feedback: "down" }], { playground: true });
  const spam = await chat("2024-11-03T12:00:00Z", [answer]);
  await pastBooking("a@b.co", "2024-11-03T12:00:00Z", { source: "assistant", status: "spam", conversationId: spam.id });

  const byChat = await pastBooking("a@b.co", "2024-11-03T05:00:00Z", {
    source: "assistant",
    conversationId: booked.id,
  });
  await pastFollowUp(byChat.id, "2024-11-03T09:00:00Z");
  await pastFollowUp(byChat.id, "2024-11-03T05:30:00Z");
  await pastFollowUp((await pastBooking("a@b.co", "2024-11-03T12:00:00Z")).id, "2024-11-03T14:00:00Z");
  await pastFollowUp((await pastBooking("a@b.co", "2024-11-04T12:00:00Z")).id, "2024-11-08T12:00:00Z");
  await pastBooking("a@b.co", "2024-11-04T12:00:00Z", { status: "closed" });
  await pastBooking("a@b.co", "2024-11-06T12:00:00Z");
  const tokens = { "2024-11-01": 9, "2024-11-02": 500, "2024-11-04": 70 };
  await db().dailyUsage.createMany({ data: Object.entries(tokens).map(([day, tokens]) => ({ day, tokens })) });
});

test("the figures equal those of a known history", async () => {
  expect((await admin("GET", `/api/admin/insights?${new URLSearchParams(PERIOD)}`)).body).toEqual(KNOWN);
  expect((await admin("GET", `/api/admin/insights?to=${PERIOD.to}&days=3`)).body).toEqual(KNOWN);
});

test.each([1, 2, 5])("they are the same when read %i rows at a time", async (sliceRows) => {
  expect(await getInsights({ ...PERIOD, days: 30 }, sliceRows)).toEqual(KNOWN);
});

test("a period with nothing in it has zeros and no median", async () => {
  const { body } = await admin("GET", "/api/admin/insights?to=2020-01-30");
  expect(body).toMatchObject({ from: "2020-01-01", conversations: 0, form: { bookings: 0, medianMinutes: null } });
});

test.each(["from=2024-11-05&to=2024-11-04", "from=2020-01-01&to=2024-01-01", "from=2024-02-30", "from=0002-01-01"])(
  "%s is refused by name",
  async (query) => {
    const { status, body } = await admin("GET", `/api/admin/insights?${query}`);
    expect([status, Object.keys(body.error.fields)]).toEqual([422, ["from"]]);
  },
);
