import "server-only";
import type { Fault, ModelStatus } from "@/lib/contracts/model";
import { db, type Transaction } from "@/lib/db/database";

export const PROBLEM_KEY = "model.problem";

export async function recordProblem(fault: Fault): Promise<void> {
  const value = JSON.stringify({ ...fault, at: new Date().toISOString() });
  await db().$executeRaw`
    INSERT INTO "Setting" (key, value) VALUES (${PROBLEM_KEY}, ${value}::jsonb)
    ON CONFLICT (key) DO UPDATE SET value = excluded.value, "updatedAt" = now()`;
}

export async function clearProblem(client: Transaction = db()): Promise<void> {
  await client.setting.deleteMany({ where: { key: PROBLEM_KEY } });
}

export async function lastProblem(): Promise<ModelStatus["problem"]> {
  const row = await db().setting.findUnique({ where: { key: PROBLEM_KEY } });
  return (row?.value ?? null) as ModelStatus["problem"];
}
