import { z } from "zod";
import { problem, requiredText } from "./fields";

export const contactField = requiredText(300).describe("An email, a phone number or wechat:ID.");

export const honeypot = z
  .string()
  .refine((value) => value === "", problem("Leave this field empty.", "此项请留空。"))
  .nullish()
  .describe("A trap for form-filling robots: forms hide it, and it must stay empty.");
