import type { Instance } from "@/scripts/instance/start-instance";

export const WATCH_EVENT_LOOP = { NODE_OPTIONS: `--import=${new URL("watch-event-loop.mjs", import.meta.url).href}` };

/** Since the last call, in an instance that was started with `WATCH_EVENT_LOOP`. */
export function longestStall(app: Instance): Promise<number> {
  return new Promise((resolve) => {
    app.process.stdout?.on("data", function read(chunk: string): void {
      const stated = /Longest stall: (\S+)/.exec(chunk)?.[1];
      if (!stated) return;
      app.process.stdout?.off("data", read);
      resolve(Number(stated));
    });
    app.process.kill("SIGUSR2");
  });
}
