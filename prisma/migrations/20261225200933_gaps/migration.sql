-- CreateTable
CREATE TABLE "CitationCount" (
    "slug" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "CitationCount_pkey" PRIMARY KEY ("slug")
);

-- CreateTable
CREATE TABLE "SettledMiss" (
    "messageId" TEXT NOT NULL,

    CONSTRAINT "SettledMiss_pkey" PRIMARY KEY ("messageId")
);
