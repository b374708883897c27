-- CreateEnum
CREATE TYPE "ContactBasis" AS ENUM ('unsent', 'given', 'staff');

-- AlterTable
ALTER TABLE "VisitorContact" ADD COLUMN     "basis" "ContactBasis" NOT NULL DEFAULT 'given';

-- CreateIndex
CREATE INDEX "Visitor_contact_idx" ON "Visitor"("contact");
