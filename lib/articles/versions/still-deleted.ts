import { Prisma } from "@/lib/db/generated/client";

/** Holds for a row of ArticleVersion, named `version`, that is the last of an article which has not come back. */
export const STILL_DELETED = Prisma.sql`
  version."replacedBy" = 'deletion'
  AND NOT EXISTS (SELECT FROM "Article" WHERE slug = version.slug)
  AND NOT EXISTS (SELECT FROM "ArticleVersion" later WHERE later.slug = version.slug AND later.id > version.id)`;
