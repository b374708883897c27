import type { Worker } from "@/lib/jobs/job";
import { intervalWorker } from "@/lib/jobs/workers";
import { passOnLapsedDrafts } from "./pass-on-lapsed-drafts";
import { passOnLeftDialogues } from "./pass-on-left-dialogues";

export const bookingWorkers: Worker[] = [
  intervalWorker("lapsed-drafts", 20_000, passOnLapsedDrafts),
  intervalWorker("left-dialogues", 20_000, passOnLeftDialogues),
];
