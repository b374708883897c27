-- CreateEnum
CREATE TYPE "OutgoingStatus" AS ENUM ('pending', 'retrying', 'held', 'sent', 'failed', 'cancelled');

-- AlterTable
ALTER TABLE "Conversation" ADD COLUMN     "door" TEXT;

-- CreateTable
CREATE TABLE "Connection" (
    "id" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "account" TEXT NOT NULL,
    "sealedSettings" TEXT NOT NULL,
    "sealedToken" TEXT,
    "tokenExpiresAt" TIMESTAMPTZ(3),
    "sendingRefused" BOOLEAN NOT NULL DEFAULT false,
    "problem" JSONB,
    "problemAt" TIMESTAMPTZ(3),
    "verifiedAt" TIMESTAMPTZ(3),
    "receivedAt" TIMESTAMPTZ(3),
    "requestKey" TEXT,
    "requestHash" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Connection_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Feed" (
    "id" TEXT NOT NULL,
    "connectionId" TEXT NOT NULL,
    "line" TEXT NOT NULL,
    "cursor" TEXT,
    "sealedPass" TEXT,
    "notices" INTEGER NOT NULL DEFAULT 1,
    "noticedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "startsAt" TIMESTAMPTZ(3) NOT NULL,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMPTZ(3),

    CONSTRAINT "Feed_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Correspondent" (
    "visitorId" TEXT NOT NULL,
    "connectionId" TEXT,
    "line" TEXT NOT NULL,
    "outsideId" TEXT NOT NULL,
    "contact" TEXT NOT NULL,
    "wroteAt" TIMESTAMPTZ(3),
    "sentSince" INTEGER NOT NULL DEFAULT 0,
    "heldOutside" BOOLEAN NOT NULL DEFAULT false,
    "awaitedUntil" TIMESTAMPTZ(3),

    CONSTRAINT "Correspondent_pkey" PRIMARY KEY ("visitorId")
);

-- CreateTable
CREATE TABLE "IncomingMessage" (
    "id" TEXT NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "connectionId" TEXT NOT NULL,
    "outsideId" TEXT NOT NULL,
    "visitorId" TEXT NOT NULL,
    "content" JSONB,
    "answer" TEXT,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "IncomingMessage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "OutgoingMessage" (
    "id" TEXT NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "transport" TEXT NOT NULL,
    "recipient" TEXT NOT NULL,
    "conversationId" TEXT,
    "messageId" TEXT,
    "data" JSONB,
    "reference" TEXT,
    "status" "OutgoingStatus" NOT NULL DEFAULT 'pending',
    "cause" JSONB,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "nextAttemptAt" TIMESTAMPTZ(3),
    "sentAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "OutgoingMessage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Claim" (
    "key" TEXT NOT NULL,
    "holder" TEXT NOT NULL,
    "until" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Claim_pkey" PRIMARY KEY ("key")
);

-- CreateIndex
CREATE UNIQUE INDEX "Connection_requestKey_key" ON "Connection"("requestKey");

-- CreateIndex
CREATE UNIQUE INDEX "Connection_type_account_key" ON "Connection"("type", "account");

-- CreateIndex
CREATE UNIQUE INDEX "Feed_connectionId_line_key" ON "Feed"("connectionId", "line");

-- CreateIndex
CREATE INDEX "Correspondent_connectionId_idx" ON "Correspondent"("connectionId");

-- CreateIndex
CREATE UNIQUE INDEX "Correspondent_contact_line_key" ON "Correspondent"("contact", "line");

-- CreateIndex
CREATE INDEX "IncomingMessage_visitorId_position_idx" ON "IncomingMessage"("visitorId", "position");

-- CreateIndex
CREATE INDEX "IncomingMessage_dueAt_idx" ON "IncomingMessage"("dueAt");

-- CreateIndex
CREATE INDEX "IncomingMessage_createdAt_idx" ON "IncomingMessage"("createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "IncomingMessage_connectionId_outsideId_key" ON "IncomingMessage"("connectionId", "outsideId");

-- CreateIndex
CREATE INDEX "OutgoingMessage_nextAttemptAt_idx" ON "OutgoingMessage"("nextAttemptAt");

-- CreateIndex
CREATE INDEX "OutgoingMessage_recipient_status_position_idx" ON "OutgoingMessage"("recipient", "status", "position");

-- CreateIndex
CREATE INDEX "OutgoingMessage_conversationId_idx" ON "OutgoingMessage"("conversationId");

-- CreateIndex
CREATE INDEX "OutgoingMessage_reference_idx" ON "OutgoingMessage"("reference");

-- CreateIndex
CREATE UNIQUE INDEX "OutgoingMessage_messageId_transport_key" ON "OutgoingMessage"("messageId", "transport");

-- AddForeignKey
ALTER TABLE "Feed" ADD CONSTRAINT "Feed_connectionId_fkey" FOREIGN KEY ("connectionId") REFERENCES "Connection"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Correspondent" ADD CONSTRAINT "Correspondent_visitorId_fkey" FOREIGN KEY ("visitorId") REFERENCES "Visitor"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Correspondent" ADD CONSTRAINT "Correspondent_connectionId_fkey" FOREIGN KEY ("connectionId") REFERENCES "Connection"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "IncomingMessage" ADD CONSTRAINT "IncomingMessage_connectionId_fkey" FOREIGN KEY ("connectionId") REFERENCES "Connection"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "IncomingMessage" ADD CONSTRAINT "IncomingMessage_visitorId_fkey" FOREIGN KEY ("visitorId") REFERENCES "Correspondent"("visitorId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OutgoingMessage" ADD CONSTRAINT "OutgoingMessage_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OutgoingMessage" ADD CONSTRAINT "OutgoingMessage_messageId_fkey" FOREIGN KEY ("messageId") REFERENCES "Message"("id") ON DELETE CASCADE ON UPDATE CASCADE;
