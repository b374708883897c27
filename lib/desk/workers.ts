import type { Worker } from "@/lib/jobs/job";
import { intervalWorker } from "@/lib/jobs/workers";
import { endIdleTakeovers } from "./hand-back";
import { sendReminders } from "./send-reminders";
import { forgetOldHandlings } from "./undo-handling";

export const deskWorkers: Worker[] = [
  intervalWorker("reminders", 20_000, sendReminders),
  intervalWorker("idle-takeovers", 20_000, endIdleTakeovers),
  intervalWorker("old-handlings", 60 * 60_000, forgetOldHandlings),
];
