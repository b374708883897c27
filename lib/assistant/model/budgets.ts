import "server-only";
import { tz } from "@date-fns/tz";
import { formatISO } from "date-fns/formatISO";
import type { EventData } from "@/lib/contracts/events";
import { db, type Transaction } from "@/lib/db/database";
import { countShare } from "@/lib/http/count-share";
import { recordEvent } from "@/lib/notifications/record-event";
import type { Question } from "../reader";
import { clearProblem } from "./last-problem";

export type Budget = EventData["budget.reached"]["budget"];

/** In place of a conversation's id when a question is only rehearsed: no visitor is affected by its budgets. */
export const NO_CONVERSATION = "";

const SENDERS_SHARE = 1 / 4;
/** Past the end of any day, so that the count lasts for all of it. */
const KEPT_SECONDS = 26 * 3_600;

type Reservation = { day: string; tokens: number };

/**
 * Counts a call before it is made, so that turns in other instances see it, and so that it stays counted if the
 * process dies. Null once the day's budget is spent, or this sender's share of it.
 */
export async function reserveTokens({ settings }: Question, tokens: number): Promise<Reservation | null> {
  const day = usageDay(settings.timeZone);
  const limit = settings.budgets.dayTokens;
  if (limit === 0) return null;
  const hasShare = (await countSendersTokens(db(), day, tokens)) - tokens < limit * SENDERS_SHARE;
  if (hasShare && (await countDaysTokens(day, tokens, limit))) return { day, tokens };
  await countSendersTokens(db(), day, -tokens);
  return null;
}

/** False, with nothing counted, once the day is at its limit. */
async function countDaysTokens(day: string, tokens: number, limit: number): Promise<boolean> {
  const counted = await db().$executeRaw`
    INSERT INTO "DailyUsage" AS usage (day, tokens) VALUES (${day}, ${tokens})
    ON CONFLICT (day) DO UPDATE SET tokens = usage.tokens + excluded.tokens WHERE usage.tokens < ${limit}`;
  return counted > 0;
}

/** Puts what the call really cost in place of the estimate. A call that worked also ends the console's warning. */
export async function settleTokens(
  question: Question,
  reserved: Reservation,
  tokens: number,
  worked: boolean,
): Promise<void> {
  const [usage] = await db().$transaction(async (transaction) => {
    await transaction.conversation.updateMany({
      where: { id: question.conversation.id },
      data: { tokensUsed: { increment: tokens } },
    });
    if (worked) await clearProblem(transaction);
    await countSendersTokens(transaction, reserved.day, tokens - reserved.tokens);
    // Last, since every turn waits for this one row.
    return transaction.dailyUsage.updateManyAndReturn({
      where: { day: reserved.day },
      data: { tokens: { increment: tokens - reserved.tokens } },
    });
  });
  if (usage && usage.tokens >= question.settings.budgets.dayTokens) await warnOwner(question, "day");
}

function countSendersTokens(client: Transaction, day: string, tokens: number): Promise<number> {
  return countShare(client, `tokens.${day}`, tokens, KEPT_SECONDS);
}

/** Once for each conversation's own budget; for the others, once a day, and again if the owner raises the limit. */
export async function warnOwner({ settings, conversation }: Question, budget: Budget): Promise<void> {
  if (conversation.id === NO_CONVERSATION) return;
  const { steps, seconds, conversationTokens, dayTokens } = settings.budgets;
  const limit = { steps, time: seconds, repeat: 1, conversation: conversationTokens, day: dayTokens }[budget];
  const scope = budget === "conversation" ? conversation.id : usageDay(settings.timeZone);
  const conversationId = budget === "day" ? null : conversation.id;
  const onceKey = `budget:${budget}:${limit}:${scope}`;
  await recordEvent(db(), "budget.reached", { budget, limit, conversationId }, { onceKey });
}

/** The day's budget renews at the site's own midnight. */
export function usageDay(timeZone: string): string {
  return formatISO(Date.now(), { representation: "date", in: tz(timeZone) });
}
