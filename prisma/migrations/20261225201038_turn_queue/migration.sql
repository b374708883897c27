-- AlterTable
ALTER TABLE "Conversation" ADD COLUMN     "answeringId" TEXT,
ADD COLUMN     "queue" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "Message" ADD COLUMN     "dropped" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "wholeText" TEXT;
