-- CreateEnum
CREATE TYPE "LessonKind" AS ENUM ('answer', 'block', 'topic');

-- CreateTable
CREATE TABLE "Lesson" (
    "id" TEXT NOT NULL,
    "kind" "LessonKind" NOT NULL,
    "title" TEXT NOT NULL DEFAULT '',
    "text" TEXT,
    "slug" TEXT,
    "quote" TEXT,
    "surroundings" JSONB,
    "requestKey" TEXT,
    "requestHash" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Lesson_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Wording" (
    "id" TEXT NOT NULL,
    "lessonId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "messageId" TEXT,

    CONSTRAINT "Wording_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Lesson_requestKey_key" ON "Lesson"("requestKey");

-- CreateIndex
CREATE INDEX "Lesson_kind_createdAt_id_idx" ON "Lesson"("kind", "createdAt", "id");

-- CreateIndex
CREATE INDEX "Wording_lessonId_position_idx" ON "Wording"("lessonId", "position");

-- CreateIndex
CREATE INDEX "Wording_messageId_idx" ON "Wording"("messageId");

-- CreateIndex
CREATE INDEX "Handoff_reason_handledAt_idx" ON "Handoff"("reason", "handledAt");

-- AddForeignKey
ALTER TABLE "Wording" ADD CONSTRAINT "Wording_lessonId_fkey" FOREIGN KEY ("lessonId") REFERENCES "Lesson"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Wording" ADD CONSTRAINT "Wording_messageId_fkey" FOREIGN KEY ("messageId") REFERENCES "Message"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- A turn already asks for the latest article change, so a change to what is taught is numbered among those, under a
-- name that no slug can have. The triggers run at commit: the writers' lock is then the last one taken.
CREATE FUNCTION record_lesson_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_advisory_xact_lock(72707370);
  INSERT INTO "ArticleChange" (slug) VALUES ('/lessons') ON CONFLICT (slug) DO UPDATE SET revision = EXCLUDED.revision;
  RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER record_lesson_change AFTER INSERT OR UPDATE OR DELETE ON "Lesson"
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION record_lesson_change();

CREATE CONSTRAINT TRIGGER record_lesson_change AFTER INSERT OR UPDATE OR DELETE ON "Wording"
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION record_lesson_change();
