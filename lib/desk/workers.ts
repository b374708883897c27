import type { Worker } from "@/lib/jobs/job";
import { intervalWorker } from "@/lib/jobs/workers";
import { endIdleTakeovers } from "./hand-back";
import { sendReminders } from "./send-reminders";

export const deskWorkers: Worker[] = [
  intervalWorker("reminders", 20_000, sendReminders),
  intervalWorker("idle-takeovers", 20_000, endIdleTakeovers),
];
