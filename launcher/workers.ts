import { checkpointWorker } from "@/lib/jobs/checkpoint";
import { vacuumWorker } from "@/lib/jobs/vacuum";
import { deskWorkers } from "@/lib/desk/workers";
import { importWorkers } from "@/lib/imports/workers";
import type { Worker } from "@/lib/jobs/job";
import { notificationWorkers } from "@/lib/notifications/workers";

export const WORKERS: Worker[] = [
  ...notificationWorkers,
  ...importWorkers,
  ...deskWorkers,
  vacuumWorker,
  checkpointWorker,
];
