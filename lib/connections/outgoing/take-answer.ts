import "server-only";
import { attachedTo } from "@/lib/attachments/attached-to";
import { type Locale, localeOfText } from "@/lib/contracts/locale";
import type { Transaction } from "@/lib/db/database";
import { DOOR_CAUSES, doorWords } from "@/lib/i18n/door-texts";
import { paragraphs } from "@/lib/i18n/say";
import { DOOR_TRANSPORT } from "@/lib/outbox/queue-for-door";
import { settle, WAITING } from "@/lib/outbox/settle";
import type { Result } from "@/lib/outbox/transport";
import type { Limits } from "../services/service";
import { progressOf } from "./progress";
import { partBytes, toParts } from "./to-parts";

const MOST_AT_ONCE = 50;

type Reader = { contact: string; locale: Locale; limits: Limits; canSend: boolean };

/**
 * Takes as much from the outbox as one answer to a callback holds, oldest first, and counts it as sent. Empty when
 * nothing waits. The caller holds the recipient's lane.
 */
export async function takeAnswer(
  transaction: Transaction,
  { contact, locale, limits, canSend }: Reader,
): Promise<string> {
  const waiting = await transaction.outgoingMessage.findMany({
    where: { recipient: contact, transport: DOOR_TRANSPORT, ...WAITING },
    include: { message: true },
    orderBy: { position: "asc" },
    take: MOST_AT_ONCE,
  });
  const isMixed = waiting.some(({ message }) => message?.role === "assistant");
  let answer = "";
  for (const row of waiting) {
    // An answer holds only text, so a file and what follows it are left to be sent.
    if (row.message && attachedTo(row.message).attachments) {
      if (canSend) break;
      await settle(
        transaction,
        { ids: [row.id], status: "failed", cause: DOOR_CAUSES["file-answer-only"] },
        row.attempts,
      );
      continue;
    }
    const progress = progressOf(row);
    const parts = row.message ? toParts(row.message, { ...limits, menu: undefined }) : [];
    for (const { text } of parts.slice(progress.sent)) {
      // Within one bubble, nothing else would tell a person's words from the assistant's.
      const label = isMixed && row.message?.role === "staff" ? doorWords[localeOfText(text)].fromStaff : "";
      const longer = paragraphs(answer, Buffer.byteLength(label + text) > partBytes(limits) ? text : label + text);
      if (Buffer.byteLength(longer) > partBytes(limits)) {
        await transaction.outgoingMessage.updateMany({ where: { id: row.id }, data: { data: progress } });
        return paragraphs(answer, !canSend && doorWords[locale].more);
      }
      answer = longer;
      progress.sent++;
    }
    const result: Result = parts.length > 0 ? { status: "sent" } : { status: "failed", cause: DOOR_CAUSES.empty };
    await settle(transaction, { ids: [row.id], ...result }, row.attempts);
  }
  return answer;
}
