// Loaded into the server before it starts. Each SIGUSR2 prints the longest stall since the one before.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  const delays = monitorEventLoopDelay({ resolution: 5 });
  delays.enable();
  process.on("SIGUSR2", () => {
    console.log(`Longest stall: ${delays.max / 1e6}`);
    delays.reset();
  });
}
