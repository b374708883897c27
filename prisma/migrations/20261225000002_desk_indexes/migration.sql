-- Prisma's schema cannot state partial or expression indexes, and its diff leaves them alone.

-- Who is still waiting, and who has had no reminder yet.
CREATE INDEX "Lead_open_idx" ON "Lead" ("createdAt", id) WHERE "handledAt" IS NULL;
CREATE INDEX "Booking_unreminded_idx" ON "Booking" ("createdAt") WHERE status = 'new' AND "remindedAt" IS NULL;
CREATE INDEX "Lead_unreminded_idx" ON "Lead" ("createdAt") WHERE "handledAt" IS NULL AND "remindedAt" IS NULL;
CREATE INDEX "Handoff_unreminded_idx" ON "Handoff" ("createdAt") WHERE "handledAt" IS NULL AND "remindedAt" IS NULL;

-- The conversations that insights count.
CREATE INDEX "Conversation_started_idx" ON "Conversation" ("createdAt") WHERE NOT playground;

-- Search for any part of a contact or name, without pg_trgm, which the embedded database does not load.
CREATE FUNCTION fold_for_search(text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN lower(normalize($1, NFKC));

-- Every three characters of the contact, and every one to three of the name: many names are that short.
-- The stated cost keeps the planner from ever computing it row by row in place of using the index.
CREATE FUNCTION person_grams(contact text, name text) RETURNS text[] LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE COST 1000 AS $$
DECLARE
  grams text[] := '{}';
BEGIN
  contact := lower(normalize(contact, NFKC));
  name := lower(normalize(coalesce(name, ''), NFKC));
  FOR start IN 1 .. length(contact) - 2 LOOP
    grams := grams || substr(contact, start, 3);
  END LOOP;
  FOR start IN 1 .. length(name) LOOP
    grams := grams || ARRAY[substr(name, start, 1), substr(name, start, 2), substr(name, start, 3)];
  END LOOP;
  RETURN grams;
END $$;

CREATE INDEX "Booking_person_idx" ON "Booking" USING gin (person_grams(contact, name)) WITH (gin_pending_list_limit = 256);
CREATE INDEX "Lead_person_idx" ON "Lead" USING gin (person_grams(contact, name)) WITH (gin_pending_list_limit = 256);
CREATE INDEX "VisitorContact_person_idx" ON "VisitorContact" USING gin (person_grams(contact, name)) WITH (gin_pending_list_limit = 256);
