import { z } from "zod";
import { problem } from "../fields";

function wholeNumber(least: number, most: number): z.ZodNumber {
  return z
    .number()
    .refine(
      (value) => Number.isInteger(value) && value >= least && value <= most,
      problem(`Use a whole number from ${least} to ${most}.`, `请填写 ${least} 到 ${most} 之间的整数。`),
    )
    .meta({ minimum: least, maximum: most });
}

export const deskSettings = {
  /** A request that has waited this long is flagged, and one reminder goes out. */
  remindAfterMinutes: wholeNumber(1, 43_200),
  /** A takeover ends once staff have not written for this long. */
  takeoverIdleMinutes: wholeNumber(1, 10_080),
  /** Chats and requests are erased this long after their last activity. Null keeps them. */
  retentionDays: wholeNumber(1, 36_500).nullable(),
};

export const deskDefaults: z.output<z.ZodObject<typeof deskSettings>> = {
  remindAfterMinutes: 240,
  takeoverIdleMinutes: 30,
  retentionDays: null,
};
