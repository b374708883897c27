import "server-only";
import type { Message } from "@/lib/db/generated/client";
import type { Locale } from "@/lib/contracts/locale";
import { LIBRARY_REVISION_SQL } from "@/lib/search/open-library";
import { STORED_SETTINGS_SQL } from "@/lib/settings/get-settings";
import type { Lease } from "./lease";

export type HistoryRow = Pick<Message, "role" | "kind" | "text" | "detail">;

/** All that a turn needs from the database, read by the statement that takes its lease. */
export type TurnContext = Lease & {
  text: string;
  locale: Locale;
  timeZone: string | null;
  pageUrl: string | null;
  playground: boolean;
  tokensUsed: number;
  storedSettings: unknown;
  libraryRevision: string;
  /** Newest first. */
  history: HistoryRow[] | null;
};

const HISTORY_MESSAGES = 20;

/** The columns of a `TurnContext`, less its text and history, from a conversation row named `leased`. */
export const CONTEXT_COLUMNS_SQL = `
  leased.id AS "conversationId", leased.turn, leased."answeringId" AS "messageId", leased.locale, leased."timeZone",
  leased."pageUrl", leased.playground, leased."tokensUsed",
  ${STORED_SETTINGS_SQL} AS "storedSettings",
  ${LIBRARY_REVISION_SQL}::text AS "libraryRevision"`;

export function historySql(condition = "true"): string {
  return `(SELECT json_agg(recent) FROM (
    SELECT role, kind, text, detail FROM "Message" WHERE "conversationId" = leased.id AND ${condition}
    ORDER BY position DESC LIMIT ${HISTORY_MESSAGES}) recent)`;
}
