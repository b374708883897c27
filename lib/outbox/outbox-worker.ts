import "server-only";
import { z } from "zod";
import { log } from "@/lib/config/log";
import { db } from "@/lib/db/database";
import { queryRows } from "@/lib/db/query-rows";
import type { Worker } from "@/lib/jobs/job";
import { type Lanes, laneWorker } from "@/lib/jobs/lane-worker";
import { settle, WAITING } from "./settle";
import type { Outgoing, Settled, Transport } from "./transport";

export const OUTBOX = "outbox";

const MOST_AT_ONCE = 50;

const OWN_FAULT = {
  en: "Frontdesk could not send this. Its log says why.",
  zh: "Frontdesk 未能发出这条消息，详情见日志。",
};

export function outboxWorker(transports: Transport[]): Worker {
  return laneWorker(outboxLanes(transports));
}

export function outboxLane(transport: string, recipient: string): string {
  return `${transport} ${recipient}`;
}

/** A lane is one recipient on one transport, and nothing in it passes a message that is being retried. */
export function outboxLanes(transports: Transport[]): Lanes {
  return {
    name: OUTBOX,
    async due(limit) {
      const heads = await queryRows(db(), z.object({ transport: z.string(), recipient: z.string() }))`
        SELECT transport, recipient FROM "OutgoingMessage" head
        WHERE "nextAttemptAt" <= ${new Date()} AND transport = ANY (${transports.map(({ name }) => name)}::text[])
          AND NOT EXISTS (
            SELECT FROM "OutgoingMessage" WHERE recipient = head.recipient AND status IN ('pending', 'retrying')
              AND position < head.position AND transport = head.transport)
        ORDER BY "nextAttemptAt" LIMIT ${limit}`;
      return heads.map(({ transport, recipient }) => outboxLane(transport, recipient));
    },
    async run(lane) {
      const transport = transports.find(({ name }) => lane.startsWith(outboxLane(name, "")));
      while (transport && (await sendNext(transport, lane.slice(transport.name.length + 1))));
    },
  };
}

/** False when there is no more to do for now. */
async function sendNext(transport: Transport, recipient: string): Promise<boolean> {
  const [first, ...later] = await db().outgoingMessage.findMany({
    where: { transport: transport.name, recipient, ...WAITING },
    include: { message: true },
    orderBy: { position: "asc" },
    take: MOST_AT_ONCE,
  });
  if (!first?.nextAttemptAt || first.nextAttemptAt > new Date()) return false;
  const results = await attempt(transport, [first, ...later]);
  await db().$transaction(async (transaction) => {
    for (const settled of results) await settle(transaction, settled, first.attempts);
  });
  return results.length > 0;
}

/** A fault of our own counts as a failed attempt too, or one message would block its lane unseen. */
async function attempt(transport: Transport, waiting: [Outgoing, ...Outgoing[]]): Promise<Settled[]> {
  try {
    return await transport.send(waiting);
  } catch (err) {
    log().error({ err, outgoingId: waiting[0].id }, "a message could not be sent");
    return [{ ids: [waiting[0].id], status: "retrying", cause: OWN_FAULT }];
  }
}
