import "server-only";
import type { Worker } from "@/lib/jobs/job";
import { scheduledWorker } from "@/lib/jobs/workers";
import { deliveryWorker } from "./delivery-worker";
import { pruneEvents } from "./prune-events";

export const notificationWorkers: Worker[] = [
  deliveryWorker,
  scheduledWorker("prune-events", "41 * * * *", pruneEvents),
];
