import type { Worker } from "@/lib/jobs/job";
import { intervalWorker } from "@/lib/jobs/workers";
import { runDueChecks } from "./checks/run-checks";
import { closeAnswered } from "./review/close-answered";
import { examineLatest } from "./review/examine";

const EVERY_MS = 3_000;
/** Each round stops after this and the next goes on, so that visitors keep the local models and a shutdown is quick. */
const ROUND_MS = 2_000;

export const coachingWorkers: Worker[] = [
  intervalWorker("examine-replies", 5_000, () => examineLatest(AbortSignal.timeout(ROUND_MS))),
  intervalWorker("ask-again", EVERY_MS, async () => {
    const round = AbortSignal.timeout(ROUND_MS);
    await runDueChecks(round);
    if (!round.aborted) await closeAnswered(round);
  }),
];
