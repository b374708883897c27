// The thread in which everything is parsed, so that no file can hold up a visitor or exhaust the server's memory.
import { parentPort, workerData } from "node:worker_threads";
import { setPackageRoot } from "@/lib/config/package-path";
import { REASONS } from "../reasons";
import { Refusal } from "../refusal";
import { type Answer, type Order, TASKS } from "./tasks";

setPackageRoot(workerData as string);

parentPort?.on("message", async ({ task, input }: Order) => {
  parentPort?.postMessage(await answer(() => TASKS[task](input as never)));
});

async function answer(run: () => Promise<unknown>): Promise<Answer> {
  try {
    return { result: await run() };
  } catch (error) {
    return { reason: error instanceof Refusal ? error.reason : REASONS.damaged };
  }
}
