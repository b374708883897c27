import "server-only";
import { getToken } from "next-auth/jwt";
import { environment } from "@/lib/config/environment";
import { installationSecret } from "@/lib/config/secret";
import type { Staff } from "@/lib/contracts/staff";
import { db } from "@/lib/db/database";
import { sessionCookie } from "./session-cookie";
import { isSignedOut } from "./signed-out";
import { hashToken, tokensMatch } from "./tokens";

const SEEN_PRECISION_MS = 30_000;

export async function findStaffByToken(token: string): Promise<Staff | null> {
  const { API_TOKEN } = environment();
  if (API_TOKEN && tokensMatch(token, API_TOKEN)) return { userId: null, name: "API", role: "admin" };
  const stored = await db().apiToken.findUnique({ where: { tokenHash: hashToken(token) } });
  if (!stored) return null;
  if (isStale(stored.lastUsedAt)) {
    await db().apiToken.updateMany({ where: { id: stored.id }, data: { lastUsedAt: new Date() } });
  }
  return { userId: null, name: stored.name, role: stored.role };
}

/** Reads the user on every request, so that a removal or a change of role holds at once. */
export async function findStaffBySession(cookie: string | null): Promise<Staff | null> {
  if (!cookie) return null;
  const session = await getToken({
    req: { headers: new Headers({ cookie }) },
    secret: installationSecret(),
    cookieName: sessionCookie().name,
  });
  const user = session?.sub ? await db().user.findUnique({ where: { id: session.sub } }) : null;
  if (!user || user.sessionVersion !== session?.sessionVersion || (await isSignedOut(session))) return null;
  if (isStale(user.lastSeenAt))
    await db().user.updateMany({ where: { id: user.id }, data: { lastSeenAt: new Date() } });
  return { userId: user.id, name: user.name, role: user.role };
}

function isStale(seenAt: Date | null): boolean {
  return !seenAt || Date.now() - seenAt.getTime() > SEEN_PRECISION_MS;
}
