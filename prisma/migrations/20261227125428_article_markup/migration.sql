-- AlterTable
ALTER TABLE "Article" ADD COLUMN     "markup" JSONB;
