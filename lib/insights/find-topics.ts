import "server-only";
import { z } from "zod";
import type { Insights } from "@/lib/contracts/insights";
import { db } from "@/lib/db/database";
import { queryRows } from "@/lib/db/query-rows";
import type { Period } from "./period";
import { COUNTED_CONVERSATION } from "./slices";

const LATEST = 1_000;
const SHOWN = 8;

const questionRow = z.object({ groupId: z.string(), question: z.string(), page: z.string().nullable() });

/** What was asked most among the period's latest replies, by question and by the page that answered. */
export async function findTopics({ start, end }: Period): Promise<Insights["topics"]> {
  const rows = await queryRows(db(), questionRow)`
    SELECT "groupId", question, page FROM (
      SELECT "groupId", question, page, "conversationId" FROM "ExaminedReply"
      WHERE "createdAt" >= ${start} AND "createdAt" < ${end} ORDER BY "createdAt" DESC LIMIT ${LATEST}) e
    WHERE "groupId" IS NOT NULL AND (SELECT ${COUNTED_CONVERSATION} FROM "Conversation" c WHERE id = e."conversationId")`;
  const answered = rows.filter(({ page }) => page !== null);
  return {
    of: rows.length,
    questions: commonest(rows, ({ groupId }) => groupId).map(([, group]) => ({
      question: commonest(group, ({ question }) => question)[0]![0],
      asked: group.length,
      answered: group.filter(({ page }) => page !== null).length,
    })),
    pages: commonest(answered, ({ page }) => page!).map(([title, group]) => ({ title, answers: group.length })),
  };
}

function commonest<Row>(rows: Row[], keyOf: (row: Row) => string): [string, Row[]][] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) groups.set(keyOf(row), [...(groups.get(keyOf(row)) ?? []), row]);
  return [...groups].sort((one, other) => other[1].length - one[1].length).slice(0, SHOWN);
}
