-- CreateEnum
CREATE TYPE "ArticleCause" AS ENUM ('editor', 'api', 'import', 'restore', 'upgrade', 'deletion');

-- AlterTable
ALTER TABLE "Article" ADD COLUMN     "changedBy" "ArticleCause";

-- AlterTable
ALTER TABLE "Import" ADD COLUMN     "replaces" JSONB;

-- AlterTable
ALTER TABLE "SourcePage" ALTER COLUMN "sourceId" DROP NOT NULL;

-- CreateTable
CREATE TABLE "ArticleVersion" (
    "id" SERIAL NOT NULL,
    "slug" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "url" TEXT,
    "published" BOOLEAN NOT NULL,
    "sourceDate" TIMESTAMPTZ(3),
    "markup" JSONB,
    "storedAt" TIMESTAMPTZ(3) NOT NULL,
    "pageId" TEXT,
    "replacedBy" "ArticleCause",
    "replacedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ArticleVersion_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "ArticleVersion_slug_id_idx" ON "ArticleVersion"("slug", "id");

-- CreateIndex
CREATE INDEX "ArticleVersion_replacedBy_id_idx" ON "ArticleVersion"("replacedBy", "id");

-- A trigger, so that no way of changing an article can forget. Each slug keeps its latest 50 versions, within 5 MB.
CREATE FUNCTION keep_article_version() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "ArticleVersion"
    (slug, title, summary, body, url, published, "sourceDate", markup, "storedAt", "pageId", "replacedBy")
  VALUES (
    OLD.slug, OLD.title, OLD.summary, OLD.body, OLD.url, OLD.published, OLD."sourceDate", OLD.markup, OLD."createdAt",
    CASE WHEN TG_OP = 'DELETE' THEN (SELECT id FROM "SourcePage" WHERE "articleId" = OLD.id) END,
    CASE WHEN TG_OP = 'DELETE' THEN 'deletion' ELSE NEW."changedBy" END
  );
  DELETE FROM "ArticleVersion" WHERE id = ANY (ARRAY(
    SELECT id FROM (
      SELECT id, row_number() OVER latest AS place, sum(octet_length(body)) OVER latest AS bytes
      FROM "ArticleVersion" WHERE slug = OLD.slug WINDOW latest AS (ORDER BY id DESC)
    ) kept WHERE place > 50 OR bytes > 5 * 1024 * 1024
  ));
  RETURN OLD;
END $$;

CREATE TRIGGER keep_changed_article AFTER UPDATE OF title, summary, body, url ON "Article" FOR EACH ROW
WHEN ((OLD.title, OLD.summary, OLD.body, OLD.url) IS DISTINCT FROM (NEW.title, NEW.summary, NEW.body, NEW.url))
EXECUTE FUNCTION keep_article_version();

-- Before, while its SourcePage still names it.
CREATE TRIGGER keep_deleted_article BEFORE DELETE ON "Article" FOR EACH ROW
WHEN (OLD.origin <> 'sample')
EXECUTE FUNCTION keep_article_version();
