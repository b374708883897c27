import { z } from "zod";
import { problem, text } from "../fields";

const PROVIDERS = ["openai-compatible", "openai", "anthropic"] as const;
export type Provider = (typeof PROVIDERS)[number];

/** Owners can read the settings, so an address may not carry a password. */
const baseUrl = text(2_000).refine(
  (value) => value === "" || (/^https?:\/\/[^\s@?#]+(\?api-version=[\w.-]+)?$/i.test(value) && URL.canParse(value)),
  problem(
    "Use an address that starts with https:// or http://, with no password in it, and no query but ?api-version=.",
    "请填写以 https:// 或 http:// 开头的地址，且不要包含密码或 ?api-version= 以外的查询参数。",
  ),
);

export const modelConnection = z.strictObject({
  provider: z.enum(PROVIDERS),
  name: text(200).describe("Empty for the built-in reader."),
  baseUrl: baseUrl.describe("Empty for the provider's own address."),
});
export type ModelConnection = z.output<typeof modelConnection>;

const budgets = z.strictObject({
  steps: z.int().min(1).max(12).describe("Model calls in one turn."),
  seconds: z.int().min(1).max(600).describe("Wall time of one turn."),
  conversationTokens: z.int().min(0).max(1_000_000_000),
  dayTokens: z.int().min(0).max(1_000_000_000),
});
export type Budgets = z.output<typeof budgets>;

export const modelSettings = { quotesOnly: z.boolean(), model: modelConnection, budgets };

export const modelDefaults: z.output<z.ZodObject<typeof modelSettings>> = {
  quotesOnly: false,
  model: { provider: "openai-compatible", name: "", baseUrl: "" },
  budgets: { steps: 5, seconds: 25, conversationTokens: 100_000, dayTokens: 2_000_000 },
};
