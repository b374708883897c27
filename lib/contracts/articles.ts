import { z } from "zod";
import { instant, problem, requiredText, text, webAddress } from "./fields";
import { LIMITS } from "./limits";
import { listQuery } from "./list";

export const slug = z
  .string()
  .max(200)
  .refine(
    (value) => /^[\p{L}\p{N}_][\p{L}\p{N}\p{M}._~-]*$/u.test(value),
    problem("Use letters, digits and hyphens, 200 at most.", "只能使用文字、数字和连字符，最多 200 个。"),
  );

/** A timestamp gives the day on its writer's own calendar. */
const pageDay = z
  .string()
  .trim()
  .refine(
    (value) =>
      value === "" ||
      (value >= "1" &&
        z.iso
          .date()
          .or(z.iso.datetime({ offset: true, local: true }))
          .safeParse(value).success),
    problem("Use a day such as 2024-03-05.", "请按 2024-03-05 的格式填写日期。"),
  )
  .overwrite((value) => value.slice(0, 10));

/** `page` is a contact, about or other standing page. An event's `lastDay` is on its own calendar. */
export const pageMarkup = z.object({ type: z.enum(["page", "post", "event"]), lastDay: z.iso.date().optional() });
export type PageMarkup = z.output<typeof pageMarkup>;

export type PageKind = "own" | "post" | "event";

export const standing = z.enum(["own", "post", "past"]).describe("The firm's own page, a post, or a past event.");
export type Standing = z.output<typeof standing>;

const ignored = z.unknown().optional().describe("Ignored, so that what was read can be sent back.");

export const articleInput = z.strictObject({
  slug: slug.optional(),
  title: requiredText(500),
  // Not trimmed: quotes are substrings of the body as it was sent.
  body: z
    .string()
    .refine((body) => body.trim() !== "", problem("This cannot be empty.", "此项不能为空。"))
    .refine(
      (body) => new TextEncoder().encode(body).length <= LIMITS.articleBytes,
      problem("An article may be 1 MB at most. Split it in two.", "一篇文章最多 1 MB，请拆成两篇。"),
    ),
  summary: text(2_000).nullish().describe("Left out or empty, it is the first sentence, and follows the text."),
  url: z.literal("").or(webAddress).nullish(),
  date: pageDay.nullish().describe("The page's own day. Left out, it stays as it is; null or empty clears it."),
  published: z.boolean().optional(),
  summaryFollows: ignored,
  standing: ignored,
  correctedBy: ignored,
  origin: ignored,
  updatedAt: ignored,
  etag: ignored,
  timesCited: ignored,
});
export type ArticleInput = z.output<typeof articleInput>;

const articleOrigin = z.enum(["written", "imported", "sample"]);

export const article = z.object({
  slug: z.string(),
  title: z.string(),
  summary: z.string(),
  summaryFollows: z.boolean().describe("The summary is the text's first sentence, and changes with it."),
  body: z.string(),
  url: z.string().nullable(),
  date: z.iso.date().nullable(),
  standing,
  correctedBy: z
    .object({ slug: z.string().optional(), path: z.string().optional() })
    .nullable()
    .describe("The correction in the `standings` setting that decides its standing."),
  published: z.boolean(),
  origin: articleOrigin,
  updatedAt: instant,
  etag: z.string().describe("As in the ETag header. Send it as If-Match, so that a change since is not overwritten."),
});
export type Article = z.output<typeof article>;

export const listedArticle = article
  .omit({ summaryFollows: true, etag: true })
  .partial({ body: true })
  .extend({ timesCited: z.number() });
export type ListedArticle = z.output<typeof listedArticle>;

export const articleListQuery = listQuery.extend({
  q: text(200).optional(),
  origin: articleOrigin.optional(),
  sourceId: z.string().max(200).optional(),
  published: z.stringbool().optional(),
  bodies: z.stringbool().default(true).describe("false leaves each body out."),
});
export type ArticleListQuery = z.output<typeof articleListQuery>;

export const bulkArticleAction = z.strictObject({
  action: z.enum(["publish", "unpublish", "delete"]),
  slugs: z.array(slug).min(1).max(1_000),
});
export type BulkArticleAction = z.output<typeof bulkArticleAction>;

export const sampleSiteState = z.object({ live: z.boolean(), articles: z.number() });
export type SampleSiteState = z.output<typeof sampleSiteState>;
