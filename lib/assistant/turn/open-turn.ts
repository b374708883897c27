import "server-only";
import type { Visitor } from "@/lib/auth/find-visitor";
import type { ChatRequest, ChatResponse, ProgressEvent } from "@/lib/contracts/chat";
import { type Locale, localeOf } from "@/lib/contracts/locale";
import { writeAsResumed } from "@/lib/mail/resuming/chat-access";
import { admitMessage } from "@/lib/turns/admit-message";
import { awaitTurn } from "@/lib/turns/await-turn";
import { beginFirstTurn, beginNextTurn } from "@/lib/turns/begin-turn";
import type { ThroughDoor } from "@/lib/turns/through-door";
import type { TurnContext } from "@/lib/turns/turn-context";
import { interruptionBy } from "../rules/interruption";
import { openingLanguage } from "./reply-language";

export type TurnOptions = { playground?: boolean; door?: ThroughDoor; onProgress?: (event: ProgressEvent) => void };

export type OpenedTurn = TurnContext &
  Pick<TurnOptions, "door" | "onProgress"> & { visitor: Visitor; cancelledTurn: boolean; widgetLocale?: Locale };

/** Stores the visitor's message and takes the lease, or returns the response that is due without a turn. */
export async function openTurn(
  visitor: Visitor,
  request: ChatRequest,
  { playground = false, door, onProgress }: TurnOptions,
): Promise<OpenedTurn | ChatResponse> {
  const passedToStaff = await writeAsResumed(visitor, request);
  if (passedToStaff) return passedToStaff;
  const { message: text, conversationId, clientMessageId, timeZone, pageUrl } = request;
  const incoming = {
    visitorId: visitor.id,
    text,
    clientKey: clientMessageId ? `${visitor.id}:${clientMessageId}` : null,
  };
  const opened = (context: TurnContext, cancelledTurn = false): OpenedTurn => ({
    ...context,
    timeZone: timeZone ?? context.timeZone ?? visitor.timeZone,
    pageUrl: pageUrl ?? context.pageUrl,
    widgetLocale: request.locale ? localeOf(request.locale) : undefined,
    visitor,
    cancelledTurn,
    door,
    onProgress,
  });

  const preferred = request.locale ?? visitor.locale;
  const begun = conversationId
    ? await beginNextTurn(incoming, conversationId)
    : await beginFirstTurn(incoming, {
        locale: openingLanguage(text, localeOf(preferred)),
        timeZone,
        pageUrl,
        playground,
        door: door?.name,
      });
  if (begun) return opened(begun);

  const admitted = await admitMessage(visitor, conversationId, incoming, interruptionBy(text));
  onProgress?.({ step: "queued", conversationId: admitted.conversationId });
  const awaited = await awaitTurn(admitted);
  return "reply" in awaited ? awaited : opened(awaited, admitted.cancelledTurn);
}
