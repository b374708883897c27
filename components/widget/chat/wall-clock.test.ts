import { expect, test } from "vitest";
import { toWallClock, toWindow, withStart } from "./wall-clock";

const clock = { isAnyTime: false, date: "2026-11-02", from: "09:00", until: "09:30" };

test("a time is read in the card's zone, with the offset of its own day", () => {
  const window = toWindow(clock, "America/New_York");
  expect(window).toEqual({ startsAt: "2026-11-02T14:00:00.000Z", endsAt: "2026-11-02T14:30:00.000Z" });
  expect(toWindow({ ...clock, date: "2026-10-30" }, "America/New_York").startsAt).toBe("2026-10-30T13:00:00.000Z");
  expect(toWallClock(window, "America/New_York")).toEqual(clock);
});

test("an end before the start is on the next day", () => {
  expect(toWindow({ ...clock, from: "22:00", until: "00:00" }, "UTC").endsAt).toBe("2026-11-03T00:00:00.000Z");
});

test("any time is told apart from a time that is not filled in yet", () => {
  expect(toWindow({ ...clock, isAnyTime: true }, "UTC")).toEqual({});
  for (const unfinished of [{ date: "" }, { date: "0020-11-02" }, { from: "" }]) {
    expect(toWindow({ ...clock, ...unfinished }, "UTC").startsAt).toBe("");
  }
});

test("a new start keeps the window's length, also past midnight and after being typed over", () => {
  const afternoon = { ...clock, from: "15:00", until: "15:30" };
  expect(withStart(afternoon, "16:00")).toMatchObject({ from: "16:00", until: "16:30" });
  expect(withStart(afternoon, "23:45").until).toBe("00:15");
  expect(withStart(withStart(afternoon, ""), "09:00", "15:00").until).toBe("09:30");
  expect(withStart({ ...afternoon, until: "" }, "16:00").until).toBe("");
});
