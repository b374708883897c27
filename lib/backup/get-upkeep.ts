import "server-only";
import { existsSync } from "node:fs";
import { differenceInDays } from "date-fns";
import { environment } from "@/lib/config/environment";
import type { Upkeep } from "@/lib/contracts/upkeep";
import { type DiskSpace, diskSpace } from "@/lib/db/disk-space";
import { getBackupRecord } from "./backup-record";

const RECENT_DAYS = 7;
const GIGABYTE = 2 ** 30;

export async function getUpkeep(): Promise<Upkeep> {
  const { DATABASE_URL, DATA_DIR, BACKUP_DIR, BACKUP_KEEP } = environment();
  const { lastAt = null, failure = null } = await getBackupRecord();
  const disk = !DATABASE_URL && existsSync(DATA_DIR) ? diskSpace(DATA_DIR) : null;
  const folder = (BACKUP_KEEP > 0 && BACKUP_DIR) || null;
  const isRecent = lastAt !== null && differenceInDays(Date.now(), lastAt) < RECENT_DAYS;
  return {
    disk: disk && { ...disk, isFilling: isFilling(disk) },
    backups: { folder, lastAt, isOverdue: BACKUP_KEEP > 0 && !isRecent, failure: folder && failure },
  };
}

/** Under a tenth, but a tenth of a large disk is still plenty and a tenth of a small one is too late. */
export function isFilling({ freeBytes, totalBytes }: DiskSpace): boolean {
  return totalBytes > 0 && freeBytes < Math.min(Math.max(totalBytes / 10, GIGABYTE / 4), 5 * GIGABYTE);
}
