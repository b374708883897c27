import { scheduledWorker } from "@/lib/jobs/workers";
import { applyRetention } from "./apply-retention";

export const retentionWorker = scheduledWorker("retention", "17 * * * *", applyRetention);
