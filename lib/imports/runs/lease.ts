import "server-only";
import { z } from "zod";
import type { ImportOptions, PreviewedArticle, Replacements } from "@/lib/contracts/imports";
import type { SiteFact } from "@/lib/contracts/settings/site";
import { db, type Transaction } from "@/lib/db/database";
import type { Import, Prisma } from "@/lib/db/generated/client";
import { queryRows } from "@/lib/db/query-rows";
import type { Plan } from "../reading";

/** An import as the instance that runs it holds it. */
export type Run = Omit<Import, "options" | "plan" | "facts" | "results" | "replaces"> & {
  options: ImportOptions;
  plan: Plan | null;
  facts: SiteFact[];
  results: PreviewedArticle[];
  replaces: Replacements | null;
};

export const LEASE_SECONDS = 8;

/** It was cancelled, or another instance has taken it up. */
export class LeaseLost extends Error {}

/** Null if it has finished, or is in other hands. Leases go by the database's clock, which all instances share. */
export async function claimImport(id: string): Promise<Run | null> {
  const claimed = await db().$executeRaw`
    UPDATE "Import"
    SET attempt = attempt + 1, stalls = stalls + 1, "leaseUntil" = now() + make_interval(secs => ${LEASE_SECONDS})
    WHERE id = ${id} AND status = 'running' AND ("leaseUntil" IS NULL OR "leaseUntil" < now())`;
  return claimed ? ((await db().import.findUnique({ where: { id } })) as Run | null) : null;
}

/** With no seconds, this hands the import back. */
export async function extendLease({ id, attempt }: Run, seconds: number): Promise<boolean> {
  const extended = await db().$executeRaw`
    UPDATE "Import" SET "leaseUntil" = now() + make_interval(secs => ${seconds})
    WHERE id = ${id} AND attempt = ${attempt} AND status = 'running'`;
  return extended > 0;
}

/** Nobody holds it meanwhile, so the pause outlasts a restart. The new attempt number shuts out a late heartbeat. */
export async function postpone({ id, attempt }: Run, seconds: number): Promise<void> {
  await db().$executeRaw`
    UPDATE "Import" SET attempt = attempt + 1, stalls = 0, "leaseUntil" = now() + make_interval(secs => ${seconds})
    WHERE id = ${id} AND attempt = ${attempt} AND status = 'running'`;
}

export function postponedUntil({ status, leaseUntil }: Import): Date | null {
  const isPostponed = status === "running" && Number(leaseUntil) > Date.now() + 2 * LEASE_SECONDS * 1_000;
  return isPostponed ? leaseUntil : null;
}

/** Part of each transaction that a run writes in, which it rolls back unless the run is still the current one. */
export async function holdLease(
  transaction: Transaction,
  { id, attempt }: Run,
  data: Prisma.ImportUpdateManyMutationInput = {},
): Promise<void> {
  const where = { id, attempt, status: "running" } as const;
  const { count } = await transaction.import.updateMany({ where, data: { ...data, attempt } });
  if (count === 0) throw new LeaseLost();
}

export function findUnattended(): Promise<{ id: string }[]> {
  return queryRows(db(), z.object({ id: z.string() }))`
    SELECT id FROM "Import" WHERE status = 'running' AND ("leaseUntil" IS NULL OR "leaseUntil" < now())
    ORDER BY "createdAt" LIMIT 10`;
}
