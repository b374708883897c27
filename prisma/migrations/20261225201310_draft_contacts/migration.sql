-- CreateTable
CREATE TABLE "DailyUsage" (
    "day" TEXT NOT NULL,
    "tokens" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "DailyUsage_pkey" PRIMARY KEY ("day")
);

-- CreateIndex
CREATE INDEX "Draft_contact_idx" ON "Draft"("contact");
