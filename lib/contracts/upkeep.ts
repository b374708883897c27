import { z } from "zod";

export const upkeep = z.object({
  disk: z
    .object({ freeBytes: z.number(), totalBytes: z.number(), isFilling: z.boolean() })
    .nullable()
    .describe("The disk of the embedded database. Null with a PostgreSQL server, whose disk cannot be seen from here."),
  backups: z.object({
    folder: z.string().nullable().describe("Where daily backups go, if BACKUP_DIR is set."),
    lastAt: z.iso.datetime({ offset: true }).nullable(),
    isOverdue: z.boolean(),
    failure: z.string().nullable().describe("Why the last daily backup failed."),
  }),
});

export type Upkeep = z.infer<typeof upkeep>;
