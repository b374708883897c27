import "server-only";
import { EventEmitter } from "node:events";
import { log } from "@/lib/config/log";
import { sharedInstance } from "@/lib/config/shared-instance";
import { withClaim } from "./claim";
import type { Worker } from "./job";

/** Work that must keep its order within a lane, such as one person's messages, while lanes run side by side. */
export type Lanes = {
  name: string;
  /** The lanes with something to do now, the longest-waiting first. */
  due(limit: number): Promise<string[]>;
  run(lane: string): Promise<void>;
};

const TICK_MS = 1_000;
const SIDE_BY_SIDE = 50;

const wakeUps = sharedInstance("lane-wake-ups", () => new EventEmitter());

/** Spares this instance the wait for its next tick. Call it once the work is committed. */
export function wakeLanes(name: string): void {
  wakeUps.emit(name);
}

export function inLane<Result>(
  name: string,
  lane: string,
  work: () => Promise<Result>,
): Promise<{ result: Result } | null> {
  return withClaim(`${name} ${lane}`, work);
}

/** One pass over what is due, waited for. */
export async function runDueLanes(lanes: Lanes): Promise<void> {
  for (const lane of await lanes.due(SIDE_BY_SIDE)) await inLane(lanes.name, lane, () => lanes.run(lane));
}

/** One instance at a time works in a lane, and another takes it up when that one dies. */
export function laneWorker(lanes: Lanes): Worker {
  const { name } = lanes;
  const failed = (err: unknown): void => log().error({ err, job: name }, "job failed");
  return async () => {
    const running = new Map<string, Promise<unknown>>();
    let looking: Promise<void> = Promise.resolve();
    let isLookQueued = false;

    async function look(): Promise<void> {
      isLookQueued = false;
      for (const lane of await lanes.due(SIDE_BY_SIDE * 2)) {
        if (running.has(lane) || running.size >= SIDE_BY_SIDE) continue;
        const work = inLane(name, lane, () => lanes.run(lane)).catch(failed);
        running.set(
          lane,
          work.finally(() => running.delete(lane)),
        );
      }
    }
    function tick(): void {
      if (!isLookQueued) looking = looking.then(look).catch(failed);
      isLookQueued = true;
    }

    const timer = setInterval(tick, TICK_MS);
    wakeUps.on(name, tick);
    tick();
    return async () => {
      clearInterval(timer);
      wakeUps.off(name, tick);
      await looking;
      await Promise.all(running.values());
    };
  };
}
