import "server-only";
import { db } from "@/lib/db/database";

// An open console polls every few seconds, and `lastSeenAt` is written twice a minute at most.
const PRESENT_MS = 2 * 60_000;

/** Whether any member of staff has the console in front of them now. */
export async function isAnyoneThere(): Promise<boolean> {
  const since = new Date(Date.now() - PRESENT_MS);
  return (await db().user.findFirst({ where: { lastSeenAt: { gte: since } }, select: { id: true } })) !== null;
}
