import { intervalWorker } from "@/lib/jobs/workers";
import { passOnLapsedDrafts } from "./pass-on-lapsed-drafts";

export const lapseWorker = intervalWorker("lapsed-drafts", 20_000, passOnLapsedDrafts);
