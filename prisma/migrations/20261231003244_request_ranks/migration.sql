-- AlterTable
ALTER TABLE "Booking" ADD COLUMN     "waitRank" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "Conversation" ADD COLUMN     "waitRank" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "Delivery" ADD COLUMN     "rank" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "Event" ADD COLUMN     "rank" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "Lead" ADD COLUMN     "waitRank" INTEGER NOT NULL DEFAULT 1;

-- CreateIndex
CREATE INDEX "Conversation_waitRank_waitingSince_id_idx" ON "Conversation"("waitRank", "waitingSince", "id");
