-- AlterTable
ALTER TABLE "Booking" ADD COLUMN "waitingSince" TIMESTAMPTZ(3);
ALTER TABLE "Draft" ADD COLUMN "lapsedAt" TIMESTAMPTZ(3);
ALTER TABLE "Handoff" ADD COLUMN "contact" TEXT, ADD COLUMN "joinedTo" TEXT, ADD COLUMN "name" TEXT;
ALTER TABLE "Lead" ADD COLUMN "joinedTo" TEXT, ADD COLUMN "waitingSince" TIMESTAMPTZ(3);

-- CreateIndex
CREATE INDEX "Handoff_joinedTo_idx" ON "Handoff"("joinedTo");
CREATE INDEX "Handoff_contact_idx" ON "Handoff"("contact");
CREATE INDEX "Lead_joinedTo_idx" ON "Lead"("joinedTo");

-- A draft that has already run out is not passed on: its card never said that it would be.
UPDATE "Draft" SET "lapsedAt" = "expiresAt" WHERE "usedAt" IS NULL AND "voidedAt" IS NULL AND "expiresAt" <= now();

-- What is open today joins the booking or message that grew from it.
CREATE TEMP TABLE waiting_booking AS
  SELECT id, "conversationId", "createdAt" FROM "Booking" b
  WHERE status = 'new' AND NOT EXISTS (SELECT FROM "FollowUp" WHERE "bookingId" = b.id);
CREATE INDEX ON waiting_booking ("conversationId");

UPDATE "Lead" SET "joinedTo" = "bookingId" WHERE "handledAt" IS NULL AND "bookingId" IN (SELECT id FROM waiting_booking);

UPDATE "Lead" l SET "joinedTo" = (
  SELECT id FROM waiting_booking WHERE "conversationId" = l."conversationId" AND "createdAt" >= l."createdAt"
  ORDER BY "createdAt" LIMIT 1)
WHERE "handledAt" IS NULL AND "bookingId" IS NULL;

UPDATE "Handoff" h SET "joinedTo" = (
  SELECT id FROM (
    SELECT id, "createdAt" FROM waiting_booking WHERE "conversationId" = h."conversationId"
    UNION ALL
    SELECT coalesce("joinedTo", id), "createdAt" FROM "Lead"
    WHERE "conversationId" = h."conversationId" AND "handledAt" IS NULL AND "bookingId" IS NULL
  ) grown WHERE "createdAt" >= h."createdAt" ORDER BY "createdAt" LIMIT 1)
WHERE "handledAt" IS NULL;

CREATE TEMP TABLE inherited AS
  SELECT "joinedTo" AS id, min("createdAt") AS since, min("remindedAt") AS reminded FROM (
    SELECT "joinedTo", "createdAt", "remindedAt" FROM "Lead"
    UNION ALL
    SELECT "joinedTo", "createdAt", "remindedAt" FROM "Handoff"
  ) parts WHERE "joinedTo" IS NOT NULL GROUP BY 1;

UPDATE "Booking" b SET "waitingSince" = least(since, "createdAt"), "remindedAt" = coalesce("remindedAt", reminded)
FROM inherited WHERE inherited.id = b.id;

UPDATE "Lead" l SET "waitingSince" = least(since, "createdAt"), "remindedAt" = coalesce("remindedAt", reminded)
FROM inherited WHERE inherited.id = l.id;

UPDATE "Conversation" c SET "waitingSince" = (
  SELECT min("createdAt") FROM "Handoff" WHERE "conversationId" = c.id AND "handledAt" IS NULL AND "joinedTo" IS NULL)
WHERE id IN (SELECT "conversationId" FROM "Handoff" WHERE "joinedTo" IS NOT NULL);

DROP TABLE waiting_booking, inherited;

-- Who is still waiting, who has had no reminder yet, and which drafts can still lapse.
DROP INDEX "Booking_unreminded_idx", "Lead_unreminded_idx", "Handoff_unreminded_idx";
CREATE INDEX "Booking_waiting_idx" ON "Booking" (coalesce("waitingSince", "createdAt"), id) WHERE status = 'new';
CREATE INDEX "Lead_waiting_idx" ON "Lead" (coalesce("waitingSince", "createdAt"), id)
  WHERE "handledAt" IS NULL AND "joinedTo" IS NULL;
CREATE INDEX "Booking_unreminded_idx" ON "Booking" (coalesce("waitingSince", "createdAt"))
  WHERE status = 'new' AND "remindedAt" IS NULL;
CREATE INDEX "Lead_unreminded_idx" ON "Lead" (coalesce("waitingSince", "createdAt"))
  WHERE "handledAt" IS NULL AND "remindedAt" IS NULL AND "joinedTo" IS NULL;
CREATE INDEX "Handoff_unreminded_idx" ON "Handoff" ("createdAt")
  WHERE "handledAt" IS NULL AND "remindedAt" IS NULL AND "joinedTo" IS NULL;
CREATE INDEX "Draft_unlapsed_idx" ON "Draft" ("expiresAt")
  WHERE "usedAt" IS NULL AND "voidedAt" IS NULL AND "lapsedAt" IS DISTINCT FROM "expiresAt";

-- Erasing a booking or a message must not hide what waited with it, which may be someone else's.
CREATE FUNCTION release_joined() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE "Lead" SET "joinedTo" = NULL WHERE "joinedTo" = OLD.id;
  WITH released AS (
    UPDATE "Handoff" SET "joinedTo" = NULL WHERE "joinedTo" = OLD.id RETURNING "conversationId", "createdAt", "handledAt"
  )
  UPDATE "Conversation" c SET "waitingSince" = least("waitingSince", since)
  FROM (SELECT "conversationId", min("createdAt") AS since FROM released WHERE "handledAt" IS NULL GROUP BY 1) still
  WHERE c.id = still."conversationId";
  RETURN NULL;
END $$;

-- Triggers fire in order of name. In lower case these follow the foreign keys' own, which must clear "bookingId" first.
CREATE TRIGGER release_joined AFTER DELETE ON "Booking" FOR EACH ROW EXECUTE FUNCTION release_joined();
CREATE TRIGGER release_joined AFTER DELETE ON "Lead" FOR EACH ROW EXECUTE FUNCTION release_joined();
