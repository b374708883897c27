import { expect, test } from "vitest";
import { arrangeTimeline } from "./arrange-timeline";

const at = (time: string) => `2024-05-${time}:00:00Z`;
const message = (time: string, conversationId: string): any => ({ type: "message", at: at(time), conversationId });
const booking = (id: string, more = {}): any => ({ type: "booking", id, at: at("01T10"), status: "new", ...more });
const followUp = (bookingId: string): any => ({ type: "follow_up", at: at("01T10"), bookingId });

test("a chat is split by the site's midnight and by a change of conversation", () => {
  const items = [message("01T14", "a"), message("01T15", "a"), message("01T16", "a"), message("01T17", "b")];
  const sizes = (zone: string) =>
    arrangeTimeline(items, zone).map(({ entries }) => entries.map(({ item }: any) => item.messages.length));
  expect(sizes("Asia/Shanghai")).toEqual([[2], [1, 1]]);
  expect(sizes("UTC")).toEqual([[3, 1]]);
});

test("a wait runs from a booking to its own first follow-up", () => {
  const followed = { status: "contacted", firstFollowUpAt: at("01T10") };
  const items = [
    booking("spam", { status: "spam" }),
    booking("a", followed),
    booking("b", followed),
    followUp("a"),
    followUp("a"),
    followUp("b"),
    booking("open"),
  ];
  const entries = arrangeTimeline(items, "UTC")[0]!.entries;
  expect(entries.map(({ waitingAfter }) => waitingAfter)).toEqual([false, true, true, true, true, false, true]);
  expect(entries.map(({ endsWait }) => endsWait)).toEqual([false, false, false, true, false, true, false]);
});
