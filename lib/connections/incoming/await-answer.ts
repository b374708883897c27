import "server-only";
import { setTimeout as sleep } from "node:timers/promises";
import { localeOf } from "@/lib/contracts/locale";
import { db, type Transaction } from "@/lib/db/database";
import type { Correspondent, IncomingMessage } from "@/lib/db/generated/client";
import { doorWords } from "@/lib/i18n/door-texts";
import { paragraphs } from "@/lib/i18n/say";
import { inLane } from "@/lib/jobs/lane-worker";
import { OUTBOX, outboxLane } from "@/lib/outbox/outbox-worker";
import { DOOR_TRANSPORT } from "@/lib/outbox/queue-for-door";
import type { OpenConnection } from "../open-connection";
import { takeAnswer } from "../outgoing/take-answer";

type Incoming = IncomingMessage & { correspondent: Correspondent };

const POLL_MS = 80;

/**
 * What to answer a callback with: the reply if it is ready by the deadline, and whatever else waits for this person.
 * Empty when there is nothing to say. It polls, since the turn may be running in another instance.
 */
export async function awaitAnswer(
  incoming: Incoming,
  connection: OpenConnection,
  deadline: number,
  hungUp: AbortSignal,
): Promise<string> {
  if (incoming.answer !== null) return incoming.answer;
  const { visitorId, position, correspondent } = incoming;
  while (!hungUp.aborted) {
    const unhandled = { visitorId, position: { lte: position }, dueAt: { not: null } };
    const isWorking = (await db().incomingMessage.count({ where: unhandled })) > 0;
    const isLate = Date.now() >= deadline;
    const taken =
      (isLate || !isWorking) &&
      (await inLane(OUTBOX, outboxLane(DOOR_TRANSPORT, correspondent.contact), () =>
        db().$transaction((transaction) => answerOnce(transaction, incoming, connection, isWorking)),
      ));
    if (taken) return taken.result;
    if (isLate) break;
    await sleep(POLL_MS);
  }
  return "";
}

/** A callback comes again only when its answer did not arrive, so a repeat gets the same one. */
async function answerOnce(
  transaction: Transaction,
  { id, correspondent, visitorId, dueAt }: Incoming,
  { service, canSend, problemAt }: OpenConnection,
  isWorking: boolean,
): Promise<string> {
  const stored = await transaction.incomingMessage.findUnique({ where: { id } });
  if (stored?.answer !== null) return stored?.answer ?? "";
  const chat = await transaction.conversation.findFirst({ where: { visitorId }, orderBy: { createdAt: "desc" } });
  const locale = localeOf(chat?.locale ?? "zh");
  const words = doorWords[locale];
  const willFollow = canSend && !problemAt;
  const reader = { contact: correspondent.contact, locale, limits: service.limits, canSend: willFollow };
  const waiting = await takeAnswer(transaction, reader);
  const silence = !dueAt ? words.nothingNew : chat?.takenOverAt ? words.withStaff : "";
  const note = isWorking ? (waiting ? words.more : words.stillWorking) : !waiting && silence;
  const answer = paragraphs(waiting, !willFollow && !waiting.endsWith(words.more) && note);
  await transaction.incomingMessage.updateMany({ where: { id }, data: { answer } });
  return answer;
}
