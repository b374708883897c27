import { z } from "zod";
import { LESSON_FLAGS, LESSON_KINDS } from "./teaching";

const named = z.object({ slug: z.string().nullable(), title: z.string() });
const timed = { ms: z.number().optional() };

export const HANDOFF_REASONS = [
  "person",
  "price",
  "discount",
  "refund",
  "order",
  "commitment",
  "complaint",
  "budget",
  "error",
  "unconfirmed",
  "topic",
  "emergency",
  "file",
] as const;
export type HandoffReason = (typeof HANDOFF_REASONS)[number];

/** Why the check did not let a sentence through as the model worded it. */
const FINDINGS = [
  "uncited",
  "unread",
  "unrelated",
  "instruction",
  "claim",
  "markup",
  "figure",
  "pairing",
  "negation",
  "qualifier",
  "unsupported",
  "layout",
  "translation",
  "quotes-only",
  "scattered",
] as const;
export type Finding = (typeof FINDINGS)[number];

const checkedSentence = z.object({
  text: z.string(),
  verdict: z.enum(["kept", "replaced", "dropped"]),
  reason: z.enum(FINDINGS).optional(),
  quote: z.string().optional().describe("The text that it cites."),
});
export type CheckedSentence = z.output<typeof checkedSentence>;

export const traceStep = z.discriminatedUnion("type", [
  z.object({ ...timed, type: z.literal("rule"), rule: z.string() }),
  z.object({
    ...timed,
    type: z.literal("understood"),
    question: z.string(),
    followUp: z.boolean().describe("The question depends on earlier messages."),
  }),
  z.object({ ...timed, type: z.literal("intent"), intent: z.string(), score: z.number() }),
  z.object({
    ...timed,
    type: z.literal("search"),
    query: z.string(),
    found: z.array(named),
    by: z.enum(["meaning", "words"]).optional(),
    why: z.enum(["off", "loading", "failed", "busy"]).optional().describe("Why the local models took no part."),
  }),
  /** It names no wording: those may be another visitor's words, which must go when that visitor is erased. */
  z.object({
    ...timed,
    type: z.literal("taught"),
    kind: z.enum(LESSON_KINDS),
    id: z.string().describe("Of the approved answer, block or topic."),
    by: z.enum(["wording", "meaning", "words"]).describe("The very wording, or one that is near it."),
    score: z.number(),
    flag: z.enum(LESSON_FLAGS).optional().describe("Why it was not used."),
  }),
  z.object({ ...timed, type: z.literal("read"), articles: z.array(named), sentences: z.number() }),
  /** How well the best passage covers the question, and which of its words the passage lacks. */
  z.object({ ...timed, type: z.literal("match"), score: z.number(), needed: z.number(), missing: z.array(z.string()) }),
  z.object({
    ...timed,
    type: z.literal("model"),
    purpose: z.string(),
    choice: z.string(),
    arguments: z.unknown().optional(),
    result: z.string().optional(),
    inputTokens: z.number(),
    outputTokens: z.number(),
  }),
  z.object({ ...timed, type: z.literal("check"), sentences: z.array(checkedSentence) }),
  z.object({ ...timed, type: z.literal("budget"), budget: z.enum(["steps", "time", "repeat", "conversation", "day"]) }),
  z.object({ ...timed, type: z.literal("fallback"), cause: z.string(), detail: z.string().optional() }),
  z.object({ ...timed, type: z.literal("booking"), action: z.string(), missing: z.array(z.string()).optional() }),
  z.object({ ...timed, type: z.literal("decision"), kind: z.string(), reason: z.string().optional() }),
]);
export type TraceStep = z.output<typeof traceStep>;

export const trace = z.object({
  steps: z.array(traceStep),
  reader: z.string().describe("rules, built-in or model."),
  tokens: z.number(),
  ms: z.number(),
});
export type Trace = z.output<typeof trace>;
