import "server-only";
import { z } from "zod";
import { hashToken, newToken } from "@/lib/auth/tokens";
import { tieContact } from "@/lib/contacts/remember-contact";
import { doorContact } from "@/lib/contracts/doors";
import type { Transaction } from "@/lib/db/database";
import type { Correspondent, IncomingMessage, Prisma } from "@/lib/db/generated/client";
import { storable, storableJson } from "@/lib/db/storable";
import { DOOR_TRANSPORT } from "@/lib/outbox/queue-for-door";
import type { OpenConnection } from "../open-connection";
import { releaseHeld } from "../outgoing/allowance";
import { type Address, content, type Said } from "../services/service";

export const storedContent = z.object({ content, staff: z.string().optional() });

const ASKS_FOR_REPLY = /^[?？\s]+$/;

/** Stores a message once, however often it is delivered. It is `dueAt` unless it only asks for what is waiting. */
export async function storeSaid(
  transaction: Transaction,
  connection: OpenConnection,
  said: Said,
): Promise<IncomingMessage & { correspondent: Correspondent }> {
  const { visitorId, contact, wroteAt } = await lockCorrespondent(transaction, connection, said);
  const identity = { connectionId: connection.id, outsideId: storable(said.id) };
  const include = { correspondent: true };
  const repeated = await transaction.incomingMessage.findUnique({
    where: { connectionId_outsideId: identity },
    include,
  });
  if (repeated) return repeated;

  const isTheirs = said.staff === undefined;
  const isFetch = isTheirs && said.content.kind === "text" && ASKS_FOR_REPLY.test(said.content.text);
  const needsTurn = !isFetch || (connection.canSend && !(await isReplyOnItsWay(transaction, visitorId, contact)));
  if (isTheirs) {
    // Always later than the last, since a count is kept against the time that it began.
    const latest = new Date(Math.max(said.at.getTime(), (wroteAt?.getTime() ?? 0) + 1));
    await transaction.correspondent.update({ where: { visitorId }, data: { wroteAt: latest, sentSince: 0 } });
    await releaseHeld(transaction, contact);
  } else {
    await transaction.correspondent.update({ where: { visitorId }, data: { heldOutside: true } });
  }
  const stored = JSON.parse(storableJson({ content: said.content, staff: said.staff })) as Prisma.InputJsonObject;
  const work = needsTurn ? { content: stored, dueAt: new Date() } : {};
  return transaction.incomingMessage.create({ data: { ...identity, visitorId, ...work }, include });
}

export function keyOfCorrespondent(
  { door, account }: OpenConnection,
  { line, person }: Address,
): Pick<Correspondent, "contact" | "line"> {
  return { contact: doorContact(door, account, storable(person)), line: storable(line) };
}

/** A person on a connection is a visitor whose token nobody holds. */
async function lockCorrespondent(
  transaction: Transaction,
  connection: OpenConnection,
  address: Address,
): Promise<Correspondent> {
  const key = keyOfCorrespondent(connection, address);
  const { contact } = key;
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${contact}, 0))`;
  const known = await transaction.correspondent.findUnique({ where: { contact_line: key } });
  const connectionId = connection.id;
  if (known?.connectionId === connectionId) return known;
  if (known) return transaction.correspondent.update({ where: { contact_line: key }, data: { connectionId } });

  const visitor = { tokenHash: hashToken(newToken("fdv")), contact, locale: "zh" };
  const { id: visitorId } = await transaction.visitor.create({ data: visitor });
  await tieContact(transaction, { visitorId, contact, basis: "given" });
  const outsideId = storable(address.person);
  return transaction.correspondent.create({ data: { ...key, visitorId, connectionId, outsideId } });
}

async function isReplyOnItsWay(transaction: Transaction, visitorId: string, recipient: string): Promise<boolean> {
  const unanswered = await transaction.incomingMessage.findFirst({ where: { visitorId, dueAt: { not: null } } });
  const unsent = await transaction.outgoingMessage.findFirst({
    where: { recipient, transport: DOOR_TRANSPORT, status: { in: ["pending", "retrying", "held"] } },
  });
  return Boolean(unanswered ?? unsent);
}
