// The thread in which everything is parsed, so that no file can hold up a visitor or exhaust the server's memory.
import { parentPort, workerData } from "node:worker_threads";
import { setPackageRoot } from "@/lib/config/package-path";
import { REASONS } from "../reasons";
import { Refusal } from "../refusal";
import { type TaskResult, type TaskCall, TASKS } from "./tasks";

setPackageRoot(workerData as string);

parentPort?.on("message", async ({ task, input }: TaskCall) => {
  parentPort?.postMessage(await resultOf(() => TASKS[task](input as never)));
});

async function resultOf(run: () => Promise<unknown>): Promise<TaskResult> {
  try {
    return { result: await run() };
  } catch (error) {
    return { reason: error instanceof Refusal ? error.reason : REASONS.damaged };
  }
}
