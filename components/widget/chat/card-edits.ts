import type { DraftEdit } from "@/lib/contracts/bookings";
import type { DraftCard } from "@/lib/contracts/chat";
import type { CardEdits } from "../host";
import type { Chat } from "./chat";
import { isRefusal, request } from "./request";
import { shownMessages } from "./shown-messages";
import type { DraftValues } from "./submit-forms";
import { syncMessages } from "./sync-messages";

type Values = CardEdits["values"];

export function valuesOn(chat: Chat, draft: DraftCard): DraftValues {
  const { time = draft, ...texts } = editsOn(chat, draft);
  const { name = "", contact, topic } = draft;
  return { name, contact, topic, ...texts, startsAt: time.startsAt, endsAt: time.endsAt };
}

/** Kept in the browser until the server has them, so that another page shows them too. */
export function editCard(chat: Chat, draft: DraftCard, more: Values): void {
  chat.host.memory.write({ cardEdits: { draftId: draft.id, values: { ...editsOn(chat, draft), ...more } } });
  chat.onChange?.();
}

/**
 * Sends the open card's edits one by one, so that a faulty one holds up no other. Resolves with the first refusal of a
 * value, and rejects if the server could not be reached.
 */
export function saveEdits(chat: Chat): Promise<unknown> {
  const saved = Promise.allSettled([chat.saving]).then(() => save(chat));
  chat.saving = saved;
  return saved;
}

export function openCard(chat: Chat): DraftCard | undefined {
  const last = cardsOf(chat).at(-1);
  return last?.state === "voided" || last?.state === "submitted" ? undefined : last;
}

async function save(chat: Chat): Promise<unknown> {
  const draft = openCard(chat);
  if (!draft) return undefined;
  const taken: Values = {};
  let fault: unknown;
  for (const [detail, value] of Object.entries(editsOn(chat, draft))) {
    const body = { [detail === "time" ? "window" : detail]: value } as DraftEdit;
    try {
      await request(chat, `PATCH /api/drafts/${draft.id}`, { body });
      Object.assign(taken, { [detail]: value });
    } catch (error) {
      if (!isRefusal(error) || isRefusal(error, "rate_limited")) throw error;
      if (isRefusal(error, "invalid")) fault ??= error;
    }
  }
  // An edit is let go only once the card shows it, and not if more has been typed meanwhile.
  if (Object.keys(taken).length > 0 && (await syncMessages(chat))) {
    const left = Object.entries(editsOn(chat, draft)).filter(
      ([detail, value]) => JSON.stringify(value) !== JSON.stringify(taken[detail as keyof Values]),
    );
    const cardEdits = left.length > 0 ? { draftId: draft.id, values: Object.fromEntries(left) } : undefined;
    chat.host.memory.write({ cardEdits });
    chat.onChange?.();
  }
  return fault;
}

/** An edit that the server refused carries over to a corrected card, unless the correction was of that detail. */
function editsOn(chat: Chat, { id }: DraftCard): Values {
  const { draftId, values = {} } = chat.host.memory.read().cardEdits ?? {};
  if (!draftId || draftId === id) return values;
  const cards = cardsOf(chat);
  const edited = cards.findLastIndex((card) => card.id === draftId);
  const since = cards.slice(edited + 1).filter((card, index, all) => card.id !== all[index - 1]?.id);
  const carries = (detail: string): boolean =>
    edited >= 0 && since.every(({ changed }) => changed?.every((one) => one !== detail));
  return Object.fromEntries(Object.entries(values).filter(([detail]) => carries(detail)));
}

function cardsOf({ state }: Chat): DraftCard[] {
  return shownMessages(state).flatMap((message) => (message.role === "assistant" && message.draft) || []);
}
