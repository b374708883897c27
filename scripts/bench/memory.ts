import { execFileSync } from "node:child_process";
import type { Bench, Figure } from "./figure";
import { percentile, rate } from "./load";
import { chatters, withArticles } from "./turn-speed";

const TURNS = 20_000;
const SAMPLES = 80;
const LIMIT_MB = 700;
const FLAT = 1.1;

export async function memory({ corpus, database, start }: Bench): Promise<Figure[]> {
  if (database !== "embedded") return [];
  const app = await start(withArticles(corpus, 1_000));
  const askers = await chatters(app, corpus);
  const samples: number[] = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    await rate(askers, TURNS / SAMPLES);
    samples.push(residentMegabytes(String(app.process.pid)));
  }
  const peak = Math.max(...samples);
  // The first quarter is the heap and the database's cache filling up.
  const [early, late] = [
    percentile(samples.slice(SAMPLES / 4, SAMPLES / 2), 0.5),
    percentile(samples.slice(-SAMPLES / 4), 0.5),
  ];
  return [
    {
      measure: "Peak memory under load, 1,000 articles, words only",
      measured: `${peak} MB`,
      target: `at most ${LIMIT_MB} MB`,
      met: peak <= LIMIT_MB,
    },
    {
      measure: "Memory over turns 15,000–20,000 against 5,000–10,000",
      measured: `${late} MB against ${early} MB`,
      target: "flat (within 10%)",
      met: late <= early * FLAT,
    },
  ];
}

/** With its child processes. */
export function residentMegabytes(pid: string): number {
  const processes = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" }).trim().split("\n");
  const ours = processes.map((line) => line.trim().split(/\s+/)).filter(([id, parent]) => id === pid || parent === pid);
  return Math.ceil(ours.reduce((sum, [, , kibibytes]) => sum + Number(kibibytes) * 1024, 0) / 1e6);
}
