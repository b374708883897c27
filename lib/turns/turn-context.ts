import "server-only";
import { z } from "zod";
import { storedDialogue } from "@/lib/bookings/stored-dialogue";
import { LOCALES } from "@/lib/contracts/locale";
import { db } from "@/lib/db/database";
import type { Message } from "@/lib/db/generated/client";
import type { Lease } from "./lease";

export type HistoryRow = Pick<Message, "role" | "kind" | "text" | "detail">;

/** What a turn uses of the conversation's row, as it stood when the lease was taken. */
export const leasedConversation = z.object({
  turn: z.number(),
  locale: z.enum(LOCALES),
  timeZone: z.string().nullable(),
  pageUrl: z.string().nullable(),
  playground: z.boolean(),
  tokensUsed: z.number(),
  dialogue: storedDialogue.nullable(),
});

/** A lease, with the message that it is for and the conversation so far, oldest first. */
export type TurnContext = Lease & z.output<typeof leasedConversation> & { text: string; history: HistoryRow[] };

const HISTORY_MESSAGES = 20;

/** Leaves out the visitor's message at `position`, and those that are queued behind it. */
export async function historyBefore(conversationId: string, position: bigint): Promise<HistoryRow[]> {
  const newestFirst = await db().message.findMany({
    where: { conversationId, OR: [{ role: { not: "visitor" } }, { position: { lt: position } }] },
    select: { role: true, kind: true, text: true, detail: true },
    orderBy: { position: "desc" },
    take: HISTORY_MESSAGES,
  });
  return newestFirst.reverse();
}
