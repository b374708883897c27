import { z } from "zod";

/**
 * A backup is gzipped JSON lines: a header; for each table its heading, then its rows; and an end line.
 * A row is an array of each column in PostgreSQL's own text form, which both databases read back exactly.
 */
export const BACKUP_VERSION = 1;

export const backupHeader = z.object({
  format: z.literal("frontdesk-backup"),
  version: z.number(),
  createdAt: z.string(),
  /** The rows fit the schema that these make. */
  migrations: z.array(z.string()),
  /** What the stored keys are sealed with. */
  secret: z.string(),
});
export type BackupHeader = z.output<typeof backupHeader>;

export const tableHeading = z.object({ table: z.string(), columns: z.array(z.string()) });
export type TableHeading = z.output<typeof tableHeading>;

export const backupEnd = z.object({ rows: z.number() });

/** Rows move in batches of about this size, so that memory does not grow with the database. */
export const BATCH = { rows: 2_000, characters: 2_000_000 };
