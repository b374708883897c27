import "server-only";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { log } from "@/lib/config/log";
import { db } from "@/lib/db/database";
import { type IncomingMessage, Prisma } from "@/lib/db/generated/client";
import { queryRows } from "@/lib/db/query-rows";
import { onBehalfOf } from "@/lib/http/sender";
import { type Lanes, wakeLanes } from "@/lib/jobs/lane-worker";
import { OUTBOX } from "@/lib/outbox/outbox-worker";
import { INCOMING } from "../lanes";
import { releaseHeld } from "../outgoing/allowance";
import { storedContent } from "./store-said";

/** Within the length of a conversation's queue. */
const MOST_UNDER_WAY = 5;
/** Messages that are fetched together were not sent together, so a quick turn ends before the next one begins. */
const HEAD_START_MS = 1_500;
const POLL_MS = 200;
const LONGEST_WAIT_MS = 10 * 60_000;
/** A service replays three days at most. */
const KEPT_MS = 4 * 86_400_000;

/** A lane is one person. Their messages enter the conversation in order, and its own queue does the rest. */
export const incomingLanes: Lanes = {
  name: INCOMING,
  async due(limit) {
    const people = await queryRows(db(), z.object({ visitorId: z.string() }))`
      SELECT "visitorId" FROM "IncomingMessage" WHERE "dueAt" <= ${new Date()}
      GROUP BY 1 ORDER BY min("dueAt") LIMIT ${limit}`;
    return people.map(({ visitorId }) => visitorId);
  },
  async run(visitorId) {
    const underWay = new Map<string, Promise<void>>();
    try {
      while (await startNext(visitorId, underWay));
    } finally {
      await Promise.all(underWay.values());
    }
  },
};

/** False once nothing is due and nothing is under way. */
async function startNext(visitorId: string, underWay: Map<string, Promise<void>>): Promise<boolean> {
  const next = await db().incomingMessage.findFirst({
    where: { visitorId, dueAt: { not: null }, id: { notIn: [...underWay.keys()] } },
    orderBy: { position: "asc" },
  });
  const isDue = next?.dueAt && next.dueAt <= new Date();
  if (!isDue && underWay.size === 0) return false;
  if (!next || !isDue || underWay.size >= (standsAlone(next) ? 1 : MOST_UNDER_WAY)) {
    await Promise.race([...underWay.values(), sleep(POLL_MS)]);
    return true;
  }
  await new Promise<void>((resolve) => {
    const work = attempt(next, () => setTimeout(resolve, HEAD_START_MS).unref());
    underWay.set(
      next.id,
      work.finally(() => {
        underWay.delete(next.id);
        resolve();
      }),
    );
  });
  return true;
}

/** "[Picture]" would be read as the rest of a question that is being answered. */
function standsAlone({ content }: IncomingMessage): boolean {
  return storedContent.safeParse(content).data?.content.kind !== "text";
}

/** The attempt is counted first, so that a message which ends the process is not tried for ever. */
async function attempt(incoming: IncomingMessage, onAdmitted: () => void): Promise<void> {
  const { id, visitorId, attempts } = incoming;
  const change = (data: Prisma.IncomingMessageUpdateManyMutationInput): Promise<unknown> =>
    db().incomingMessage.updateMany({ where: { id }, data });
  try {
    await change({ attempts: attempts + 1 });
    const { handleMessage } = await import("./handle-message");
    await onBehalfOf(incoming.visitorId, () => handleMessage(incoming, onAdmitted));
    // Again, for a reply that was being put on hold just as this message arrived.
    const from = await db().correspondent.findUnique({ where: { visitorId } });
    if (from) await releaseHeld(db(), from.contact);
    await change({ dueAt: null, content: Prisma.DbNull });
    wakeLanes(OUTBOX);
  } catch (err) {
    log().error({ err, incomingId: id }, "a message could not be handled");
    const dueAt = new Date(Date.now() + Math.min(2 ** attempts * 1000, LONGEST_WAIT_MS));
    await change({ dueAt }).catch(() => sleep(POLL_MS));
  }
}

/** A site with no connection never loads the assistant for its jobs. One with any must not do so while a callback waits. */
export async function warmUp(): Promise<void> {
  if (await db().connection.findFirst({ select: { id: true } })) await import("./handle-message");
}

export async function pruneIncoming(): Promise<void> {
  const where = { createdAt: { lt: new Date(Date.now() - KEPT_MS) }, dueAt: null };
  while ((await db().incomingMessage.deleteMany({ where, limit: 500 })).count > 0);
}
