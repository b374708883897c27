import "server-only";
import { z } from "zod";
import { db } from "@/lib/db/database";

const KEY = "backups";

const backupRecord = z.object({
  /** Of any backup, daily or by command. */
  lastAt: z.string().optional(),
  /** The site's day on which a daily backup was last made. */
  day: z.string().optional(),
  failure: z.string().nullish(),
});

export type BackupRecord = z.infer<typeof backupRecord>;

export async function getBackupRecord(): Promise<BackupRecord> {
  return backupRecord.parse((await db().setting.findUnique({ where: { key: KEY } }))?.value ?? {});
}

export async function noteBackup(changes: BackupRecord): Promise<void> {
  const value = { ...(await getBackupRecord()), ...changes };
  await db().setting.upsert({ where: { key: KEY }, create: { key: KEY, value }, update: { value } });
}
