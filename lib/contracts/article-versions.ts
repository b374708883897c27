import { z } from "zod";
import { instant } from "./fields";

/** How long a deleted article can be restored. */
export const DELETED_ARTICLE_DAYS = 30;

/** All that a diff compares. */
export const articleText = z.object({
  title: z.string(),
  summary: z.string(),
  body: z.string(),
  url: z.string().nullable(),
});
export type ArticleText = z.output<typeof articleText>;

export const listedVersion = z.object({
  id: z.string(),
  slug: z.string(),
  title: z.string(),
  replacedBy: z.enum(["editor", "api", "import", "restore", "upgrade", "deletion"]).nullable(),
  replacedAt: instant,
});
export type ListedVersion = z.output<typeof listedVersion>;

export const articleVersion = listedVersion.extend(articleText.shape);
export type ArticleVersion = z.output<typeof articleVersion>;
