-- CreateEnum
CREATE TYPE "ReviewState" AS ENUM ('quiet', 'open', 'wrong', 'right', 'fixed', 'answered', 'dismissed');

-- CreateTable
CREATE TABLE "ExaminedReply" (
    "messageId" TEXT NOT NULL,
    "conversationId" TEXT NOT NULL,
    "visitorId" TEXT NOT NULL,
    "asked" TEXT NOT NULL,
    "question" TEXT NOT NULL,
    "groupId" TEXT,
    "outcome" TEXT NOT NULL,
    "page" TEXT,
    "reason" TEXT,
    "sequel" TEXT,
    "sampled" BOOLEAN NOT NULL DEFAULT false,
    "state" "ReviewState" NOT NULL DEFAULT 'quiet',
    "isRight" BOOLEAN,
    "closedAt" TIMESTAMPTZ(3),
    "retriedAt" TIMESTAMPTZ(3),
    "vector" BYTEA,
    "lastAskedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ExaminedReply_pkey" PRIMARY KEY ("messageId")
);

-- CreateTable
CREATE TABLE "SavedCheck" (
    "id" TEXT NOT NULL,
    "origin" TEXT NOT NULL,
    "wordingId" TEXT,
    "question" TEXT,
    "key" TEXT,
    "expect" TEXT,
    "slug" TEXT,
    "contains" TEXT,
    "edition" TEXT NOT NULL DEFAULT '',
    "retryAt" TIMESTAMPTZ(3),
    "failure" TEXT,
    "reply" JSONB,
    "ranAt" TIMESTAMPTZ(3),
    "passedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "SavedCheck_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "ExaminedReply_state_createdAt_idx" ON "ExaminedReply"("state", "createdAt");

-- CreateIndex
CREATE INDEX "ExaminedReply_groupId_state_idx" ON "ExaminedReply"("groupId", "state");

-- CreateIndex
CREATE INDEX "ExaminedReply_sampled_createdAt_idx" ON "ExaminedReply"("sampled", "createdAt");

-- CreateIndex
CREATE INDEX "ExaminedReply_createdAt_idx" ON "ExaminedReply"("createdAt");

-- CreateIndex
CREATE INDEX "ExaminedReply_closedAt_idx" ON "ExaminedReply"("closedAt");

-- CreateIndex
CREATE INDEX "ExaminedReply_lastAskedAt_idx" ON "ExaminedReply"("lastAskedAt");

-- CreateIndex
CREATE UNIQUE INDEX "SavedCheck_wordingId_key" ON "SavedCheck"("wordingId");

-- CreateIndex
CREATE UNIQUE INDEX "SavedCheck_key_key" ON "SavedCheck"("key");

-- CreateIndex
CREATE INDEX "SavedCheck_createdAt_id_idx" ON "SavedCheck"("createdAt", "id");

-- CreateIndex
CREATE INDEX "SavedCheck_failure_idx" ON "SavedCheck"("failure");

-- CreateIndex
CREATE INDEX "SavedCheck_edition_idx" ON "SavedCheck"("edition");

-- CreateIndex
CREATE INDEX "SavedCheck_retryAt_idx" ON "SavedCheck"("retryAt");

-- AddForeignKey
ALTER TABLE "ExaminedReply" ADD CONSTRAINT "ExaminedReply_messageId_fkey" FOREIGN KEY ("messageId") REFERENCES "Message"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SavedCheck" ADD CONSTRAINT "SavedCheck_wordingId_fkey" FOREIGN KEY ("wordingId") REFERENCES "Wording"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Stops are now read from ExaminedReply, and only thumbs from the messages.
CREATE INDEX "Message_thumbs_down" ON "Message" ("createdAt") WHERE feedback = 'down';
DROP INDEX "Message_misses";
