import "server-only";
import type { Fault, ModelStatus } from "@/lib/contracts/model";
import { db, type Transaction } from "@/lib/db/database";

const PROBLEM_KEY = "model.problem";

export async function recordProblem(fault: Fault): Promise<void> {
  const value = { ...fault, at: new Date().toISOString() };
  await db().setting.upsert({ where: { key: PROBLEM_KEY }, create: { key: PROBLEM_KEY, value }, update: { value } });
}

export async function clearProblem(client: Transaction = db()): Promise<void> {
  await client.setting.deleteMany({ where: { key: PROBLEM_KEY } });
}

export async function lastProblem(): Promise<ModelStatus["problem"]> {
  const row = await db().setting.findUnique({ where: { key: PROBLEM_KEY } });
  return (row?.value ?? null) as ModelStatus["problem"];
}
