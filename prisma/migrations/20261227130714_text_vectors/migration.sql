-- CreateTable
CREATE TABLE "TextVector" (
    "key" TEXT NOT NULL,
    "vector" BYTEA NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "TextVector_pkey" PRIMARY KEY ("key")
);
