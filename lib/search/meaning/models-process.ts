import { type ChildProcess, fork } from "node:child_process";
import type { Fault } from "./download";
import type { VectorJob } from "./encoders";

export type Order = { texts: string[] } & ({ job: VectorJob } | { job: "rerank"; query: string });
/** The first results, which are empty, say that the models are loaded. */
export type Report = { results?: unknown[]; downloaded?: number; fault?: Fault; matcherFault?: Fault };
/** With a `matcherFault`, the other two models serve. */
export type ModelsState = { isReady?: boolean } & Omit<Report, "results">;
type Job = { order: Order; due: number; resolve(results: never[]): void; reject(error: Error): void };

const MOST_WAITING = { turns: 4, jobs: 100 };
const HANG_MS = { job: 5_000, text: 500 };
const LONGEST_PAUSE_MS = 600_000;
/** Left to itself, glibc keeps over 100 MB of the large blocks that loading frees. See mallopt(3). */
const RETURN_FREED_MEMORY = { MALLOC_MMAP_THRESHOLD_: "131072" };

/** Keeps the models' process running, and gives it one job at a time: the one that is due first. */
export class ModelsProcess {
  state: ModelsState = {};
  private child?: ChildProcess;
  private running?: Job;
  private readonly waiting: Job[] = [];
  private timer?: NodeJS.Timeout;
  private failures = 0;

  constructor(
    private readonly command: [entry: string, ...string[]],
    private readonly onState: (state: ModelsState) => void,
  ) {}

  get isBusy(): boolean {
    const turns = [this.running, ...this.waiting].filter((job) => job?.order.job === "rerank");
    return turns.length >= MOST_WAITING.turns || this.waiting.length >= MOST_WAITING.jobs;
  }

  start(): void {
    const [entry, ...args] = this.command;
    const child = (this.child = fork(entry, args, {
      env: { ...process.env, ...RETURN_FREED_MEMORY },
      execArgv: ["--expose-gc"],
      serialization: "advanced",
      stdio: "ignore",
    }));
    const crashed = (how: unknown): unknown => this.child === child && this.fail({ cause: "crash", message: `${how}` });
    child.on("error", crashed).on("exit", (code, signal) => crashed(signal ?? `exit code ${code}`));
    child.on("message", (report: Report) => this.child === child && this.hear(report));
  }

  stop(): void {
    clearTimeout(this.timer);
    this.child?.kill("SIGKILL");
    for (const job of [this.running, ...this.waiting.splice(0)]) job?.reject(new Error("failed"));
    this.child = this.running = undefined;
    this.state = {};
  }

  /** Jobs that come within `patienceMs` may go first, so none waits for ever. */
  run<Result>(order: Order, patienceMs: number): Promise<Result[]> {
    return new Promise((resolve, reject) => {
      if (!this.state.isReady || (order.job === "match" && this.state.matcherFault)) throw new Error("failed");
      this.waiting.push({ order, due: performance.now() + patienceMs, resolve, reject });
      this.sendNext();
    });
  }

  private sendNext(): void {
    if (this.running || !(this.running = this.waiting.sort((one, other) => one.due - other.due).shift())) return;
    const { order } = this.running;
    const hung = (): void => this.fail({ cause: "crash", message: "no answer" });
    this.timer = setTimeout(hung, HANG_MS.job + HANG_MS.text * order.texts.length);
    this.child!.send(order);
  }

  private hear({ results, downloaded, fault, matcherFault }: Report): void {
    if (fault) return this.fail(fault);
    if (!this.running) return this.onState((this.state = { isReady: Boolean(results), downloaded, matcherFault }));
    clearTimeout(this.timer);
    this.running.resolve(results as never[]);
    this.running = undefined;
    this.failures = 0;
    this.sendNext();
  }

  private fail(fault: Fault): void {
    this.stop();
    this.onState((this.state = { fault }));
    // Each try at a wrong file is a whole download.
    const pauseMs = Math.min(LONGEST_PAUSE_MS, 1_000 * 2 ** this.failures++) * (fault.cause === "checksum" ? 60 : 1);
    this.timer = setTimeout(() => this.start(), pauseMs).unref();
  }
}
