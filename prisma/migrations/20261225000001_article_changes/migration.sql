-- Writers take turns, so that revisions commit in order and a reader that has seen one has seen all before it.
CREATE FUNCTION order_article_writes() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_advisory_xact_lock(72707370);
  RETURN NULL;
END $$;

CREATE FUNCTION record_article_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "ArticleChange" (slug)
  SELECT DISTINCT slug FROM unnest(ARRAY[OLD.slug, NEW.slug]) AS slug WHERE slug IS NOT NULL
  ON CONFLICT (slug) DO UPDATE SET revision = EXCLUDED.revision;
  RETURN NULL;
END $$;

CREATE TRIGGER order_article_writes BEFORE INSERT OR UPDATE OR DELETE ON "Article"
FOR EACH STATEMENT EXECUTE FUNCTION order_article_writes();

CREATE TRIGGER record_article_change AFTER INSERT OR UPDATE OR DELETE ON "Article"
FOR EACH ROW EXECUTE FUNCTION record_article_change();
