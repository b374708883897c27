import "server-only";
import type { JWT } from "next-auth/jwt";
import { db } from "@/lib/db/database";
import { SESSION_SECONDS } from "./session-cookie";

/** Renewing a cookie gives it a new `jti`, so its first one is carried on as `sessionId`. */
export function sessionIdOf({ sessionId, jti }: JWT): string {
  return String(sessionId ?? jti);
}

export async function recordSignOut(session: JWT): Promise<void> {
  const data = { id: sessionIdOf(session), expiresAt: new Date(Date.now() + SESSION_SECONDS * 1_000) };
  await db().signedOutSession.createMany({ data, skipDuplicates: true });
  await db().signedOutSession.deleteMany({ where: { expiresAt: { lt: new Date() } } });
}

export async function isSignedOut(session: JWT): Promise<boolean> {
  return (await db().signedOutSession.count({ where: { id: sessionIdOf(session) } })) > 0;
}
