import "server-only";
import type { Worker } from "@/lib/jobs/job";
import { laneWorker } from "@/lib/jobs/lane-worker";
import { intervalWorker, scheduledWorker } from "@/lib/jobs/workers";
import { incomingLanes, pruneIncoming, warmUp } from "./incoming/incoming-lanes";
import { feedLanes } from "./incoming/pull-feeds";

export const connectionWorkers: Worker[] = [
  laneWorker(feedLanes),
  laneWorker(incomingLanes),
  intervalWorker("warm-up", 15_000, warmUp),
  scheduledWorker("prune-incoming", "47 * * * *", pruneIncoming),
];
