import "server-only";
import { randomInt } from "node:crypto";
import type { Transaction } from "@/lib/db/database";
import { newId } from "@/lib/db/new-id";
import type { DraftRow } from "./booking-replies";
import { nextFiveMinutes } from "./call-back-hours";
import type { CallWindow } from "./check-window";
import type { CallBack } from "./gate";
import { voidDraftsOf } from "./void-draft";

export const VALID_MS = 10 * 60_000;

/** Not yet stored: the turn stores it with its reply. Its code differs from those that the visitor can still see. */
export function newDraft(callBack: CallBack, codesShown: string[], now: Date): DraftRow {
  const { name, contact, topic, timeZone } = callBack;
  let code: string;
  do code = String(randomInt(1000, 10_000));
  while (codesShown.includes(code));
  return { id: newId(), code, name, contact, topic, timeZone, ...freshTerm(callBack, now) };
}

/** Ten more minutes. A window that has begun meanwhile starts again from now. */
export function freshTerm({ startsAt, endsAt }: CallWindow, now: Date): CallWindow & { expiresAt: Date } {
  const isUnderWay = startsAt && endsAt && startsAt < now && nextFiveMinutes(now) < endsAt;
  return { startsAt: isUnderWay ? nextFiveMinutes(now) : startsAt, endsAt, expiresAt: new Date(+now + VALID_MS) };
}

export async function storeDraft(
  transaction: Transaction,
  draft: DraftRow,
  owner: { visitorId: string; conversationId: string },
): Promise<void> {
  await voidDraftsOf(transaction, owner.conversationId);
  await transaction.draft.createMany({ data: { ...draft, ...owner } });
}
