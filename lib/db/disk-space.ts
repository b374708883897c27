import { statfsSync } from "node:fs";
import { log } from "@/lib/config/log";
import { StartupError } from "@/lib/config/startup-error";

export type DiskSpace = { freeBytes: number; totalBytes: number };

/** More than any one statement writes to the log. */
const RESERVE_BYTES = 4 * 2 ** 20;

export function diskSpace(folder: string): DiskSpace {
  const { bavail, blocks, bsize } = statfsSync(folder);
  return { freeBytes: bavail * bsize, totalBytes: blocks * bsize };
}

/**
 * PostgreSQL cannot survive a failed write to its log, and even a read may write there. Refused while there is still
 * room, it comes through a full disk unharmed and serves again as soon as space is freed.
 */
export function fullDiskGuard(folder: string): () => void {
  let wasFull = false;
  return () => {
    const { freeBytes, totalBytes } = diskSpace(folder);
    // Some virtual file systems report no size at all.
    const isFull = totalBytes > 0 && freeBytes < RESERVE_BYTES;
    if (isFull && !wasFull)
      log().error({ folder, freeBytes }, "the disk is full: requests get a 503 until it has room");
    if (wasFull && !isFull) log().warn({ folder, freeBytes }, "the disk has room again");
    wasFull = isFull;
    if (isFull) throw new StartupError(`The disk that holds ${folder} is full. Free some space.`);
  };
}
