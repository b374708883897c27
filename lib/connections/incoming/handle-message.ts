import "server-only";
import { takeTurn } from "@/lib/assistant/take-turn";
import { isApiError } from "@/lib/contracts/api-error";
import { LIMITS } from "@/lib/contracts/limits";
import { localeOf } from "@/lib/contracts/locale";
import { toReplyContent } from "@/lib/conversations/to-chat-message";
import { db } from "@/lib/db/database";
import type { Correspondent, IncomingMessage, Visitor } from "@/lib/db/generated/client";
import { limitSubject } from "@/lib/http/rate-limit";
import { doorWords } from "@/lib/i18n/door-texts";
import { findConnection, type OpenConnection } from "../open-connection";
import { menuId } from "../outgoing/to-parts";
import type { Content } from "../services/service";
import { currentConversation } from "./current-conversation";
import { keepFile } from "./keep-file";
import { recordWithoutTurn } from "./record-without-turn";
import { storedContent } from "./store-said";

const MOST_ATTEMPTS = 5;

/** Safe to repeat: the turn knows a message by its id. `onAdmitted` hears once it has its place in the conversation. */
export async function handleMessage(incoming: IncomingMessage, onAdmitted: () => void): Promise<void> {
  const { id, visitorId, attempts } = incoming;
  const from = await db().correspondent.findUnique({ where: { visitorId }, include: { visitor: true } });
  if (!from?.visitor) return;
  const connection = await findConnection(incoming.connectionId);
  if (!connection) throw new Error("The connection's settings cannot be read.");
  const { visitor, contact } = from;
  const { content, staff } = storedContent.parse(incoming.content);
  const text = await textOf(content, visitor);
  const message = { id, visitor, door: connection.door, text };
  const keepItsFile = (): Promise<void> => keepFile(message, content, connection.service, attempts);

  if (staff !== undefined) return recordWithoutTurn(message, { staff }).then(keepItsFile);
  if (attempts >= MOST_ATTEMPTS) return recordWithoutTurn(message, "handoffUnfinished");
  if (await isOverLimit(contact)) return recordWithoutTurn(message, "doorTooFast");
  if (await isHeldOutside(from, connection)) return recordWithoutTurn(message, "held-outside").then(keepItsFile);
  if ([...text].length > LIMITS.chatCharacters) return recordWithoutTurn(message, "doorTooLong");

  const isNotText = content.kind !== "text";
  const door = { name: connection.door, contact, canSend: connection.canSend, isNotText };
  const request = { message: text, conversationId: await currentConversation(db(), visitorId), clientMessageId: id };
  await takeTurn(visitor, request, { door, onProgress: isNotText ? undefined : onAdmitted });
  await keepItsFile();
}

async function textOf(content: Content, visitor: Visitor): Promise<string> {
  const { kinds } = doorWords[localeOf(visitor.locale)];
  if (content.kind !== "text") return `${kinds[content.kind]} ${content.text ?? ""}`.trim();
  return (content.tapped && (await tappedChoice(content.tapped, visitor))) || content.text.trim() || kinds.other;
}

/** As in the widget, a tap sends the choice's message, and not its label. */
async function tappedChoice(tapped: string, { id: visitorId }: Visitor): Promise<string | undefined> {
  const [id = ""] = tapped.split("_");
  const offer = await db().message.findFirst({ where: { id, conversation: { visitorId } } });
  return offer ? toReplyContent(offer).choices?.find((_, index) => menuId(id, index) === tapped)?.message : undefined;
}

/** Counted for each person, since everyone's messages come from the service's few addresses. */
async function isOverLimit(contact: string): Promise<boolean> {
  return limitSubject("chat", contact).then(
    () => false,
    (error: unknown) => isApiError(error) || Promise.reject(error),
  );
}

/** When the service cannot be asked, what it last told us stands. */
async function isHeldOutside(from: Correspondent, { service }: OpenConnection): Promise<boolean> {
  const address = { line: from.line, person: from.outsideId };
  const isOurs = (await service.takeChat?.(address).catch(() => undefined)) ?? !from.heldOutside;
  if (isOurs === from.heldOutside) {
    await db().correspondent.updateMany({ where: { visitorId: from.visitorId }, data: { heldOutside: !isOurs } });
  }
  return !isOurs;
}
