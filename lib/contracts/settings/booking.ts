import { z } from "zod";
import { problem, webAddressOrEmpty } from "../fields";

const clock = z
  .string()
  .trim()
  .overwrite((value) => value.normalize("NFKC").padStart(5, "0"))
  .refine(
    (value) => /^(?:(?:[01]\d|2[0-3]):[0-5]\d|24:00)$/.test(value),
    problem("Use a time such as 09:30.", "请按 09:30 的格式填写。"),
  );

export const callBackPeriod = z
  .strictObject({
    days: z
      .array(z.number().int().min(1).max(7))
      .max(7)
      .refine((days) => days.length > 0, problem("Choose at least one day.", "请至少选择一天。"))
      .describe("Monday is 1 and Sunday 7."),
    from: clock,
    to: clock,
  })
  .refine(
    ({ from, to }) => from < to,
    problem(
      "The end must be later than the start. For hours across midnight, add two rows: one until midnight, and one from 00:00 on the next day.",
      "结束时间必须晚于开始时间。跨午夜的时段请分成两行：一行到午夜为止，另一行从次日 00:00 开始。",
    ),
  );
export type CallBackPeriod = z.output<typeof callBackPeriod>;

export const bookingSettings = {
  bookingEnabled: z.boolean(),
  callBackHours: z.array(callBackPeriod).max(28).describe("In the site's time zone. With none, any time is taken."),
  schedulingLink: webAddressOrEmpty.describe("Shown to a visitor who wishes for an appointment."),
  emailReceipts: z.boolean().describe("A call-back request with an email address is acknowledged by mail."),
};

export const bookingDefaults: z.output<z.ZodObject<typeof bookingSettings>> = {
  bookingEnabled: true,
  callBackHours: [],
  schedulingLink: "",
  emailReceipts: false,
};
