import "server-only";
import { seal, unseal } from "@/lib/auth/seal";
import { log } from "@/lib/config/log";
import { markWaiting } from "@/lib/conversations/pass-to-staff";
import { db, type Transaction } from "@/lib/db/database";
import type { Feed } from "@/lib/db/generated/client";
import { type Lanes, wakeLanes } from "@/lib/jobs/lane-worker";
import { DOOR_TRANSPORT } from "@/lib/outbox/queue-for-door";
import { markFailed } from "@/lib/outbox/settle";
import { FEEDS, INCOMING } from "../lanes";
import { noteProblem, noteSuccess } from "../note-outcome";
import { findConnection, type OpenConnection } from "../open-connection";
import { referenceIn } from "../outgoing/progress";
import type { Arrival } from "../services/service";
import { ServiceError } from "../services/service-error";
import { greeting } from "./greeting";
import { keyOfCorrespondent, storeSaid } from "./store-said";

const PASS_MS = 9 * 60_000;
/** A callback that came while Frontdesk was down does not come again, so a feed is also read unasked. */
const UNASKED_MS = 10 * 60_000;
const CLOCKS_DIFFER_MS = 10_000;
const GREETING_MS = 20_000;

/** Stores that there is something to fetch. A first fetch replays three days, of which only the news is answered. */
export async function noteNews(
  connection: OpenConnection,
  { line, pass }: { line: string; pass: string },
): Promise<void> {
  const now = new Date();
  const startsAt = new Date(Math.max(connection.createdAt.getTime() - CLOCKS_DIFFER_MS, now.getTime() - UNASKED_MS));
  const key = { connectionId: connection.id, line };
  const news = { sealedPass: seal(pass), noticedAt: now, dueAt: now };
  await db().feed.upsert({
    where: { connectionId_line: key },
    create: { ...key, ...news, startsAt },
    update: { ...news, notices: { increment: 1 } },
  });
  wakeLanes(FEEDS);
}

export const feedLanes: Lanes = {
  name: FEEDS,
  async due(take) {
    const feeds = await db().feed.findMany({ where: { dueAt: { lte: new Date() } }, orderBy: { dueAt: "asc" }, take });
    return feeds.map(({ id }) => id);
  },
  async run(id) {
    for (;;) {
      const feed = await db().feed.findFirst({ where: { id, dueAt: { lte: new Date() } } });
      if (!feed) return;
      const next = await pullOrWait(feed);
      // A callback that came meanwhile leaves it due.
      if (next) await db().feed.updateMany({ where: { id, notices: feed.notices }, data: next });
    }
  },
};

/** When to read it again. Null when there is another page. */
async function pullOrWait(feed: Feed): Promise<Pick<Feed, "failures" | "dueAt"> | null> {
  const connection = await findConnection(feed.connectionId);
  try {
    if (connection && (await pullPage(feed, connection))) return null;
    return { failures: 0, dueAt: new Date(Date.now() + UNASKED_MS) };
  } catch (err) {
    if (connection && err instanceof ServiceError) await noteProblem(connection, err);
    else log().error({ err, feedId: feed.id }, "messages could not be fetched");
    const wait = Math.min(2 ** feed.failures * 1000, UNASKED_MS);
    return { failures: feed.failures + 1, dueAt: new Date(Date.now() + wait) };
  }
}

/** The cursor moves only once its page is stored. After a crash the page comes again, and its repeats are dropped. */
async function pullPage(feed: Feed, connection: OpenConnection): Promise<boolean> {
  const { id, line, cursor, sealedPass, noticedAt, startsAt } = feed;
  const pass = sealedPass && Date.now() - noticedAt.getTime() < PASS_MS ? unseal(sealedPass) : null;
  const page = await connection.service.pull?.({ line, cursor, pass });
  if (!page) return false;
  for (const arrival of page.arrivals) {
    if (arrival.type === "entered") await greet(arrival, connection);
    else if (arrival.type !== "said" || arrival.at >= startsAt) {
      await db().$transaction((transaction) => storeArrival(transaction, connection, arrival));
    }
  }
  await db().feed.updateMany({ where: { id }, data: { cursor: page.cursor } });
  await noteSuccess(connection);
  wakeLanes(INCOMING);
  return page.hasMore && page.cursor !== undefined && page.cursor !== cursor;
}

async function storeArrival(
  transaction: Transaction,
  connection: OpenConnection,
  arrival: Exclude<Arrival, { type: "entered" }>,
): Promise<unknown> {
  if (arrival.type === "said") return storeSaid(transaction, connection, arrival);
  if (arrival.type === "failed") return recordFailure(transaction, arrival);
  const theirs = keyOfCorrespondent(connection, arrival);
  if (arrival.type === "taken")
    return transaction.correspondent.updateMany({ where: theirs, data: { heldOutside: true } });
  // Nothing can be sent until they write again, which they may have done if this page has come before.
  const where = { ...theirs, wroteAt: { lt: new Date(arrival.at.getTime() + 1_000) } };
  return transaction.correspondent.updateMany({ where, data: { heldOutside: false, wroteAt: null } });
}

/** They have no answer after all, so they wait for one. */
async function recordFailure(transaction: Transaction, { key, cause }: Arrival & { type: "failed" }): Promise<void> {
  const rows = { transport: DOOR_TRANSPORT, reference: referenceIn(key) };
  const row = await transaction.outgoingMessage.findFirst({ where: { ...rows, status: { not: "failed" } } });
  if (row?.conversationId) await markWaiting(transaction, row.conversationId);
  await markFailed(transaction, rows, cause);
}

/** A greeting's code works once and briefly, so one that fails is let go. */
async function greet({ code, at }: Arrival & { type: "entered" }, { id, service }: OpenConnection): Promise<void> {
  if (Date.now() - at.getTime() > GREETING_MS) return;
  await service
    .greet?.(code, await greeting(service.limits))
    .catch((err: unknown) => log().warn({ err, connectionId: id }, "a greeting was not sent"));
}
