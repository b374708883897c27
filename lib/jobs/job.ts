import type PgBoss from "pg-boss";

export type JobAttempt = { retryCount: number; retryLimit: number };

/** What a sender needs to know of a job, apart from its worker and all that the worker imports. */
export type Queue<Data extends object> = {
  name: string;
  options?: Pick<PgBoss.Queue, "policy" | "retryLimit" | "retryDelay" | "retryBackoff" | "expireInSeconds">;
  /** Never set: it carries the type of the job's data. */
  data?: Data;
};

/** Started once in each instance. It returns what stops it. */
export type Worker = (boss: PgBoss) => Promise<() => Promise<void> | void>;
