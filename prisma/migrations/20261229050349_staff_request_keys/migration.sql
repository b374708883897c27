-- AlterTable
ALTER TABLE "ApiToken" ADD COLUMN     "requestHash" TEXT,
ADD COLUMN     "requestKey" TEXT;

-- AlterTable
ALTER TABLE "Article" ADD COLUMN     "requestHash" TEXT,
ADD COLUMN     "requestKey" TEXT;

-- AlterTable
ALTER TABLE "Channel" ADD COLUMN     "requestHash" TEXT,
ADD COLUMN     "requestKey" TEXT;

-- AlterTable
ALTER TABLE "FollowUp" ADD COLUMN     "requestHash" TEXT,
ADD COLUMN     "requestKey" TEXT;

-- AlterTable
ALTER TABLE "Import" ADD COLUMN     "requestHash" TEXT,
ADD COLUMN     "requestKey" TEXT;

-- AlterTable
ALTER TABLE "Invitation" ADD COLUMN     "requestHash" TEXT,
ADD COLUMN     "requestKey" TEXT;

-- AlterTable
ALTER TABLE "Message" ADD COLUMN     "requestHash" TEXT,
ADD COLUMN     "requestKey" TEXT;

-- CreateIndex
CREATE UNIQUE INDEX "ApiToken_requestKey_key" ON "ApiToken"("requestKey");

-- CreateIndex
CREATE UNIQUE INDEX "Channel_requestKey_key" ON "Channel"("requestKey");

-- CreateIndex
CREATE UNIQUE INDEX "Import_requestKey_key" ON "Import"("requestKey");

-- CreateIndex
CREATE UNIQUE INDEX "Invitation_requestKey_key" ON "Invitation"("requestKey");
