import { z } from "zod";
import { instant, problem } from "./fields";
import { modelConnection } from "./settings/model";

/** Why a provider gave no usable reply. */
const PROVIDER_FAULTS = [
  "no-address",
  "key-refused",
  "no-credit",
  "rate-limited",
  "not-found",
  "context-overflow",
  "request-refused",
  "server-error",
  "unreachable",
  "timeout",
  "empty-reply",
  "cut-off",
  "unreadable",
  "moderated",
  "ignores-tools",
] as const;
export type ProviderFault = (typeof PROVIDER_FAULTS)[number];

/** The ways to ask a model for a choice, most reliable first. */
export const DIALECTS = ["forced-tools", "tools", "json-schema", "json-mode", "text"] as const;
export type Dialect = (typeof DIALECTS)[number];

const fault = z.object({ cause: z.enum(PROVIDER_FAULTS), detail: z.string().describe("The provider's own words.") });
export type Fault = z.output<typeof fault>;

export const modelStatus = z.object({
  source: z.enum(["none", "console", "environment"]),
  ...modelConnection.shape,
  hasKey: z.boolean().describe("Whether a key is held for this address. The key is never returned."),
  tokensToday: z.number(),
  dayBudgetSpent: z.boolean(),
  problem: fault.extend({ at: instant }).nullable().describe("The last failure, until a call succeeds."),
});
export type ModelStatus = z.output<typeof modelStatus>;

export const modelInput = modelConnection.extend({
  baseUrl: modelConnection.shape.baseUrl.optional(),
  apiKey: z
    .string()
    .trim()
    .max(4_000)
    .refine(
      (key) => /^[!-~]*$/.test(key),
      problem("A key has no spaces or accented letters. Copy it again.", "密钥不含空格或中文字符，请重新复制。"),
    )
    .optional()
    .describe("Left out, the stored key stays for as long as the address does. Empty removes it."),
});
export type ModelInput = z.output<typeof modelInput>;

export const connectionTest = z.discriminatedUnion("ok", [
  z.object({ ok: z.literal(true), ms: z.number(), dialect: z.enum(DIALECTS) }),
  fault.extend({ ok: z.literal(false) }),
]);
export type ConnectionTest = z.output<typeof connectionTest>;

export const modelListInput = modelInput.omit({ name: true });

const listedModel = z.object({
  name: z.string(),
  endsOn: z.iso.date().nullable().describe("The day on which the provider says that it shuts the model down."),
});

export const modelList = z.discriminatedUnion("ok", [
  z.object({ ok: z.literal(true), models: z.array(listedModel) }),
  fault.extend({ ok: z.literal(false) }),
]);
export type ModelList = z.output<typeof modelList>;
