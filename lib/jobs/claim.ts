import "server-only";
import { createHash, randomUUID } from "node:crypto";
import { log } from "@/lib/config/log";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";

/** Short, since this is how long work waits after its instance was killed. */
const CLAIM_END = Prisma.sql`now() + interval '10 seconds'`;
const RENEW_EVERY_MS = 2_000;

/** Runs `work` unless it is already running under this name, in any instance. Null when it is. */
export async function withClaim<Result>(name: string, work: () => Promise<Result>): Promise<{ result: Result } | null> {
  // A name may hold a contact, and a killed instance leaves its row behind.
  const key = createHash("sha256").update(name).digest("base64url");
  const holder = randomUUID();
  const taken = await db().$executeRaw`
    INSERT INTO "Claim" (key, holder, until) VALUES (${key}, ${holder}, ${CLAIM_END})
    ON CONFLICT (key) DO UPDATE SET holder = ${holder}, until = ${CLAIM_END} WHERE "Claim".until < now()`;
  if (taken === 0) return null;
  const renewal = setInterval(() => {
    db().$executeRaw`UPDATE "Claim" SET until = ${CLAIM_END} WHERE key = ${key} AND holder = ${holder}`.catch(
      (err: unknown) => log().warn({ err }, "could not renew a claim"),
    );
  }, RENEW_EVERY_MS);
  try {
    return { result: await work() };
  } finally {
    clearInterval(renewal);
    await db().claim.deleteMany({ where: { key, holder } });
  }
}
