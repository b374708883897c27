import "server-only";
import { log } from "@/lib/config/log";
import { found } from "@/lib/contracts/api-error";
import { db } from "@/lib/db/database";
import { readBytes } from "@/lib/http/read-body";
import { wakeLanes } from "@/lib/jobs/lane-worker";
import { OUTBOX } from "@/lib/outbox/outbox-worker";
import { INCOMING } from "../lanes";
import { findConnection } from "../open-connection";
import { awaitAnswer } from "./await-answer";
import { greeting } from "./greeting";
import { noteNews } from "./pull-feeds";
import { storeSaid } from "./store-said";

const CALLBACK_BYTES = 128 * 1024;
/** The service gives up after five seconds, its own journey included. */
const ANSWER_MS = 3_800;
/** Time for an answer that was begun at the last moment. */
const GRACE_MS = 400;

export async function verifyCallback(id: string, request: Request): Promise<Response> {
  const { service } = found(await findConnection(id));
  const echo = logRefusal(id, () => service.verify(new URL(request.url).searchParams));
  await db().connection.updateMany({ where: { id }, data: { verifiedAt: new Date() } });
  return new Response(echo, { headers: { "content-type": "text/plain", "x-content-type-options": "nosniff" } });
}

/** Nothing is stored before the service is known to have sent it, and nothing is acknowledged before it is stored. */
export async function takeCallback(id: string, request: Request): Promise<Response> {
  const deadline = Date.now() + ANSWER_MS;
  const connection = found(await findConnection(id));
  const { service } = connection;
  const body = (await readBytes(request, CALLBACK_BYTES)).toString();
  const callback = logRefusal(id, () => service.receive(new URL(request.url).searchParams, body));
  const { said, feed, answer, acknowledge } = callback;
  if (said ?? feed) await db().connection.updateMany({ where: { id }, data: { receivedAt: new Date() } });
  if (feed) await noteNews(connection, feed);
  if (callback.wantsGreeting && answer) return answer(await greeting(service.limits));
  if (!said) return acknowledge();

  const incoming = await db().$transaction(async (transaction) => {
    const stored = await storeSaid(transaction, connection, said);
    const data = { awaitedUntil: new Date(deadline + GRACE_MS) };
    if (answer) await transaction.correspondent.update({ where: { visitorId: stored.visitorId }, data });
    return stored;
  });
  wakeLanes(INCOMING);
  if (!answer) return acknowledge();
  const text = await awaitAnswer(incoming, connection, deadline, request.signal);
  await db().correspondent.updateMany({
    where: { visitorId: incoming.visitorId, awaitedUntil: new Date(deadline + GRACE_MS) },
    data: { awaitedUntil: null },
  });
  wakeLanes(OUTBOX);
  return text ? answer(text) : acknowledge();
}

function logRefusal<Result>(connectionId: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    log().warn({ connectionId }, "a callback was refused: compare the token, key, account id and encryption mode");
    throw error;
  }
}
