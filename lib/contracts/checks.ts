import { z } from "zod";
import { slug } from "./articles";
import { reply } from "./chat";
import { instant, problem, requiredText } from "./fields";
import { importOptions } from "./imports";
import { LIMITS } from "./limits";
import { listQuery } from "./list";
import { LOCALES } from "./locale";

export const CHECK_LIMITS = { saved: 1_000, containsCharacters: 1_000, fileBytes: 2 * 2 ** 20 } as const;

export const EXPECTATIONS = ["answer", "stop", "handoff"] as const;
export type Expectation = (typeof EXPECTATIONS)[number];

export const FAILURES = [
  "stopped",
  "handed-off",
  "answered",
  "other-reply",
  "other-source",
  "words-missing",
  "blocked-page",
  "page-gone",
  "passage-gone",
] as const;
export type Failure = (typeof FAILURES)[number];

const ORIGINS = ["fix", "own", "common"] as const;
export type CheckOrigin = (typeof ORIGINS)[number];

const question = requiredText(LIMITS.chatCharacters);

export const checkInput = z
  .strictObject({
    question,
    expect: z.enum(EXPECTATIONS).default("answer"),
    slug: slug.optional().describe("The page that the answer must cite."),
    contains: requiredText(CHECK_LIMITS.containsCharacters).optional().describe("Words that the answer must hold."),
  })
  .refine(({ expect, slug, contains }) => expect === "answer" || (!slug && !contains), {
    ...problem("Only an answer has a page or words to look for.", "只有“回答”才能指定页面或应包含的文字。"),
    path: ["expect"],
  });
export type CheckInput = z.output<typeof checkInput>;

/** A reply that was stored nowhere, so it has no id and no trace. */
const rehearsedReply = reply.omit({ id: true, createdAt: true });

export const check = z.object({
  id: z.string(),
  origin: z.enum(ORIGINS),
  question: z.string(),
  messageId: z.string().nullable().describe("The visitor's message that a fix's question was taken from."),
  expect: z.enum([...EXPECTATIONS, "approved", "not-from"]).describe("The last two come from fixes."),
  page: z.string().nullable().describe("The title of the page that it must cite, or must not."),
  contains: z.string().nullable(),
  status: z.enum(["passing", "failing", "new"]),
  isDue: z.boolean().describe("The site has changed since it ran."),
  failure: z.enum(FAILURES).nullable(),
  reply: rehearsedReply.nullable(),
  ranAt: instant.nullable(),
  passedAt: instant.nullable(),
});
export type Check = z.output<typeof check>;

export const checksQuery = listQuery.extend({
  origin: z.enum(ORIGINS).optional(),
  status: z.literal("failing").optional(),
});
export type ChecksQuery = z.output<typeof checksQuery>;

export const checksSummary = z.object({
  total: z.number(),
  failing: z.number(),
  due: z.number(),
  waitingFor: z.enum(["import", "search", "budget"]).nullable().describe("What keeps the due ones from running."),
  broken: z.number().describe("Those failing, but for common questions that the site has never answered."),
  firstBroken: z.array(check),
});
export type ChecksSummary = z.output<typeof checksSummary>;

export const commonRequest = z.strictObject({
  locale: z.enum(LOCALES).optional().describe("By default, the languages of the site's articles."),
});

export const checksFileFields = z.strictObject({ encoding: importOptions.shape.encoding.optional() });

export const checksAdded = z.object({
  created: z.number(),
  updated: z.number().describe("Questions that were already saved."),
  skipped: z.array(z.object({ name: z.string(), reason: z.string() })),
});
export type ChecksAdded = z.output<typeof checksAdded>;

export const checksRequest = z.strictObject({ checks: z.array(checkInput).min(1).max(CHECK_LIMITS.saved) });

export const rehearsalRequest = z.strictObject({ question });
export const rehearsal = z.object({ reply: rehearsedReply });
