-- AlterTable
ALTER TABLE "ImportEntry" ADD COLUMN     "warned" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "warnings" JSONB;

-- CreateIndex
CREATE INDEX "ImportEntry_importId_warned_id_idx" ON "ImportEntry"("importId", "warned", "id");
