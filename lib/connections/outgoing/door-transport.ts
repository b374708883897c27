import "server-only";
import { attachedTo } from "@/lib/attachments/attached-to";
import { loadFile } from "@/lib/attachments/file-store";
import { localeOfText } from "@/lib/contracts/locale";
import { markWaiting } from "@/lib/conversations/pass-to-staff";
import { db } from "@/lib/db/database";
import type { Correspondent } from "@/lib/db/generated/client";
import { DOOR_CAUSES, doorWords } from "@/lib/i18n/door-texts";
import { paragraphs } from "@/lib/i18n/say";
import { DOOR_TRANSPORT } from "@/lib/outbox/queue-for-door";
import type { Outgoing, Result, Transport } from "@/lib/outbox/transport";
import { noteProblem, noteSuccess } from "../note-outcome";
import { type OpenConnection, openConnection } from "../open-connection";
import { ServiceError } from "../services/service-error";
import { correspondentIn, roomFor } from "./allowance";
import { keyOf, type Progress, progressOf, referenceOf } from "./progress";
import { whyNotCarried } from "./require-carried";
import { toParts } from "./to-parts";

/** Sends each reply back through its conversation's connection, within what the service allows. */
export const doorTransport: Transport = {
  name: DOOR_TRANSPORT,
  async send([row]) {
    const result = await sendReply(row);
    // They have no answer after all, so they wait for one.
    if (result.status === "failed" && row.conversationId) await markWaiting(db(), row.conversationId);
    return [{ ids: [row.id], ...result }];
  },
};

async function sendReply(row: Outgoing): Promise<Result> {
  const to = await correspondentIn(row.conversationId ?? "");
  if (!to?.connection || !row.message) return { status: "failed", cause: DOOR_CAUSES.removed };
  const connection = openConnection(to.connection);
  if (!connection) return { status: "retrying", cause: DOOR_CAUSES.unreadable };
  if (to.awaitedUntil && to.awaitedUntil > new Date()) return { status: "pending", until: to.awaitedUntil };

  const { service } = connection;
  // A file is a reply of its own, whose text only stands in for it.
  const [file] = attachedTo(row.message).attachments ?? [];
  const cause = file && whyNotCarried(connection, file.type);
  if (cause) return { status: "failed", cause };
  const parts = toParts(row.message, service.limits);
  if (parts.length === 0) return { status: "failed", cause: DOOR_CAUSES.empty };
  const progress = progressOf(row);
  for (const part of parts.slice(progress.sent)) {
    const { state, messagesLeft } = roomFor(to, connection);
    if (state !== "open") return { status: "held", cause: DOOR_CAUSES[state] };
    const isCutOff = messagesLeft === 1 && progress.sent + 1 < parts.length;
    const text = paragraphs(part.text, isCutOff && doorWords[localeOfText(part.text)].more);
    // First, since word that it failed can come before the call returns.
    await saveProgress(row, progress);
    try {
      const [address, key] = [{ line: to.line, person: to.outsideId }, keyOf(row, progress)];
      if (file && service.sendFile) await service.sendFile(address, await loadFile(file), key);
      else await service.send(address, { ...part, text }, key);
    } catch (error) {
      if (!(error instanceof ServiceError)) throw error;
      if (error.effect !== "busy") await saveProgress(row, { ...progress, round: progress.round + 1 });
      const result = await afterRefusal(error, to, connection);
      return file && error.effect === "answer-only"
        ? { status: "failed", cause: DOOR_CAUSES["file-answer-only"] }
        : result;
    }
    progress.sent++;
    await saveProgress(row, progress);
    await countSent(to, ++to.sentSince);
  }
  await noteSuccess(connection);
  return { status: "sent" };
}

async function afterRefusal(error: ServiceError, to: Correspondent, connection: OpenConnection): Promise<Result> {
  const { effect, advice: cause } = error;
  if (effect === "final") return { status: "failed", cause };
  if (effect === "held-outside") {
    await db().correspondent.updateMany({ where: { visitorId: to.visitorId }, data: { heldOutside: true } });
    return { status: "failed", cause };
  }
  if (effect === "used-up") {
    await countSent(to, connection.service.limits.messages);
    return { status: "held", cause };
  }
  await noteProblem(connection, error);
  return { status: effect === "answer-only" ? "held" : "retrying", cause };
}

async function saveProgress(row: Outgoing, data: Progress): Promise<void> {
  await db().outgoingMessage.updateMany({ where: { id: row.id }, data: { data, reference: referenceOf(row) } });
}

/** Unless they have written meanwhile, which starts the count again. */
async function countSent({ visitorId, wroteAt }: Correspondent, sentSince: number): Promise<void> {
  await db().correspondent.updateMany({ where: { visitorId, wroteAt }, data: { sentSince } });
}
