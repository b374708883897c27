import "server-only";
import { scheduledWorker } from "@/lib/jobs/workers";
import { deleteFiles, UNCLAIMED } from "./file-store";

const LONGEST_STORING_MS = 3_600_000;

/** What a crash left between storing a file and storing its message. */
export function deleteAbandonedFiles(): Promise<void> {
  return deleteFiles({ ...UNCLAIMED, createdAt: { lt: new Date(Date.now() - LONGEST_STORING_MS) } });
}

export const abandonedFilesWorker = scheduledWorker("abandoned-files", "43 * * * *", deleteAbandonedFiles);
