import "server-only";
import { hashToken } from "@/lib/auth/tokens";
import { db } from "@/lib/db/database";

/** The last admin cannot be removed, so this never turns false again. */
export async function isSetUp(): Promise<boolean> {
  return (await db().user.findFirst({ select: { id: true } })) !== null;
}

export async function isSetUpToken(token: string): Promise<boolean> {
  return (await db().setUpLink.count({ where: { tokenHash: hashToken(token) } })) > 0;
}
