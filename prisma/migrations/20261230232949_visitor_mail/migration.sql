-- AlterTable
ALTER TABLE "Delivery" ADD COLUMN     "reached" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "Visitor" ADD COLUMN     "resumes" TEXT;

-- CreateTable
CREATE TABLE "MailStop" (
    "addressKey" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "MailStop_pkey" PRIMARY KEY ("addressKey")
);
