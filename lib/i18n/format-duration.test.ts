import { expect, test } from "vitest";
import { formatDuration } from "./format-duration";

test.each([
  [-1, "<1 min", "<1 分钟"],
  [59.9, "59 min", "59 分钟"],
  [60, "1 h", "1 小时"],
  [192, "3 h 12 min", "3 小时 12 分钟"],
  [1_445, "1 d", "1 天"],
  [3_130, "2 d 4 h", "2 天 4 小时"],
])("%d minutes read as %s", (minutes, en, zh) => {
  expect([formatDuration(minutes * 60_000, "en"), formatDuration(minutes * 60_000, "zh")]).toEqual([en, zh]);
});
