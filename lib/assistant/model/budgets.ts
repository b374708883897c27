import "server-only";
import { tz } from "@date-fns/tz";
import { formatISO } from "date-fns/formatISO";
import type { EventData } from "@/lib/contracts/events";
import { connection, db } from "@/lib/db/database";
import { recordEvent } from "@/lib/notifications/record-event";
import type { Question } from "../reader";
import { PROBLEM_KEY } from "./last-problem";

export type Budget = EventData["budget.reached"]["budget"];

type Reservation = { day: string; tokens: number };

const RESERVE_SQL = `
  INSERT INTO "DailyUsage" AS usage (day, tokens) VALUES ($1, $2)
  ON CONFLICT (day) DO UPDATE SET tokens = usage.tokens + excluded.tokens WHERE usage.tokens < $3 RETURNING day`;

// Every turn waits for this one row, so it is not held through a sync to disk. The turn's next commit syncs it too.
const SETTLE_SQL = `
  WITH conversation AS (UPDATE "Conversation" SET "tokensUsed" = "tokensUsed" + $2 WHERE id = $1),
    problem AS (DELETE FROM "Setting" WHERE key = '${PROBLEM_KEY}' AND $3)
  UPDATE "DailyUsage" SET tokens = tokens + $5 WHERE day = $4
  RETURNING tokens, set_config('synchronous_commit', 'off', true)`;

/**
 * Counts a call before it is made, so that turns in other instances see it, and so that it stays counted if the
 * process dies. Null once the day's budget is spent.
 */
export async function reserveTokens({ settings }: Question, tokens: number): Promise<Reservation | null> {
  const day = usageDay(settings.timeZone);
  const limit = settings.budgets.dayTokens;
  if (limit === 0) return null;
  const counted = await connection().prepared(RESERVE_SQL, [day, tokens, limit]);
  return counted.length > 0 ? { day, tokens } : null;
}

/** Puts what the call really cost in place of the estimate. A call that worked also ends the console's warning. */
export async function settleTokens(
  question: Question,
  reserved: Reservation,
  tokens: number,
  worked: boolean,
): Promise<void> {
  const values = [question.conversation.id, tokens, worked, reserved.day, tokens - reserved.tokens];
  const [usage] = await connection().prepared<{ tokens: number }>(SETTLE_SQL, values);
  if (usage && usage.tokens >= question.settings.budgets.dayTokens) await warnOwner(question, "day");
}

/** Once for each conversation's own budget; for the others, once a day, and again if the owner raises the limit. */
export async function warnOwner({ settings, conversation }: Question, budget: Budget): Promise<void> {
  const { steps, seconds, conversationTokens, dayTokens } = settings.budgets;
  const limit = { steps, time: seconds, repeat: 1, conversation: conversationTokens, day: dayTokens }[budget];
  const scope = budget === "conversation" ? conversation.id : usageDay(settings.timeZone);
  const conversationId = budget === "day" ? null : conversation.id;
  await recordEvent(db(), "budget.reached", { budget, limit, conversationId }, `budget:${budget}:${limit}:${scope}`);
}

/** The day's budget renews at the site's own midnight. */
export function usageDay(timeZone: string): string {
  return formatISO(Date.now(), { representation: "date", in: tz(timeZone) });
}
