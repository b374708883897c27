import "server-only";
import { enqueue } from "@/lib/jobs/boss";
import type { Queue } from "@/lib/jobs/job";

/** With this policy an import waits in the queue once, however often it is sent. */
export const IMPORT_QUEUE: Queue<{ id: string }> = { name: "imports", options: { policy: "short", retryLimit: 0 } };

export function enqueueImport(id: string): Promise<void> {
  return enqueue(IMPORT_QUEUE, { id }, { singletonKey: id });
}
