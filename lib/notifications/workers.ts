import type { Worker } from "@/lib/jobs/job";

export const notificationWorkers: Worker[] = [];
