import "server-only";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { packagePath } from "@/lib/config/package-path";
import { IMPORT_LIMITS } from "@/lib/contracts/imports";
import { REASONS } from "../reasons";
import { Refusal } from "../refusal";
import type { TaskResult, TaskCall, Tasks } from "./tasks";

const HEAP_MB = 512;
const GROWTH_BYTES = 1024 * 2 ** 20;
const IDLE_MS = 5_000;

let thread: Worker | undefined;
let idleTimer: NodeJS.Timeout | undefined;
let line: Promise<unknown> = Promise.resolve();

/** One task at a time, in a thread that starts when needed and ends when idle. Throws a Refusal. */
export function parseInThread<Task extends keyof Tasks>(
  task: Task,
  input: Parameters<Tasks[Task]>[0],
): ReturnType<Tasks[Task]> {
  const result = line.then(() => perform({ task, input }));
  line = result.catch(() => {});
  return result as ReturnType<Tasks[Task]>;
}

async function perform(call: TaskCall): Promise<unknown> {
  clearTimeout(idleTimer);
  const limits = watchLimits();
  const worker = (thread ??= startThread());
  worker.postMessage(call);
  const [outcome] = (await once(worker, "message", { signal: limits.signal })
    .catch((error: NodeJS.ErrnoException) => {
      endThread();
      if (error.code === "ERR_WORKER_OUT_OF_MEMORY") throw new Refusal(REASONS.tooHeavy);
      throw limits.signal.aborted ? limits.signal.reason : error;
    })
    .finally(limits.stop)) as [TaskResult];
  idleTimer = setTimeout(endThread, IDLE_MS).unref();
  if ("reason" in outcome) throw new Refusal(outcome.reason);
  return outcome.result;
}

function startThread(): Worker {
  const worker = new Worker(packagePath("dist", "import-parser.mjs"), {
    workerData: packagePath(),
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  // A parser's stray error between two tasks must end its thread, not the server.
  return worker.on("error", () => thread === worker && endThread());
}

function endThread(): void {
  void thread?.terminate();
  thread = undefined;
}

/** The heap limit does not cover buffers, which is where a compressed stream unpacks. */
function watchLimits(): { signal: AbortSignal; stop: () => void } {
  const controller = new AbortController();
  const deadline = Date.now() + IMPORT_LIMITS.parseSeconds * 1_000;
  const ceiling = process.memoryUsage.rss() + GROWTH_BYTES;
  const timer = setInterval(() => {
    if (Date.now() > deadline) controller.abort(new Refusal(REASONS.tooSlow));
    if (process.memoryUsage.rss() > ceiling) controller.abort(new Refusal(REASONS.tooHeavy));
  }, 200);
  return { signal: controller.signal, stop: () => clearInterval(timer) };
}
