CREATE FUNCTION count_citations() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  -- In slug order, so that two replies citing the same articles cannot deadlock.
  INSERT INTO "CitationCount" AS counted (slug, count)
  SELECT DISTINCT citation ->> 'slug', 1 FROM jsonb_array_elements(NEW.detail -> 'citations') AS citation
  WHERE citation ->> 'slug' IS NOT NULL
    AND NOT (SELECT playground FROM "Conversation" WHERE id = NEW."conversationId")
  ORDER BY 1
  ON CONFLICT (slug) DO UPDATE SET count = counted.count + 1;
  RETURN NULL;
END $$;

CREATE TRIGGER count_citations AFTER INSERT ON "Message"
FOR EACH ROW WHEN (NEW.kind = 'answer') EXECUTE FUNCTION count_citations();

CREATE INDEX "Message_misses" ON "Message" ("createdAt")
WHERE kind = 'stop' OR feedback = 'down' OR detail ->> 'also' = 'stop';
