import "server-only";
import { type Insights, sample } from "@/lib/contracts/insights";
import { db } from "@/lib/db/database";
import { queryRow } from "@/lib/db/query-rows";
import type { Period } from "./period";
import { COUNTED_CONVERSATION } from "./slices";

const LATEST = 2_000;

/** Only answers drawn at random count: those marked for any other reason are likelier to be wrong. */
export function countSample({ start, end }: Period): Promise<Insights["sample"]> {
  return queryRow(db(), sample)`
    SELECT count(*) FILTER (WHERE "isRight")::int AS right, count("isRight")::int AS marked,
      count(*) FILTER (WHERE state = 'open')::int AS unmarked
    FROM (
      SELECT "isRight", state, "conversationId" FROM "ExaminedReply"
      WHERE sampled AND "createdAt" >= ${start} AND "createdAt" < ${end} ORDER BY "createdAt" DESC LIMIT ${LATEST}) e
    WHERE (SELECT ${COUNTED_CONVERSATION} FROM "Conversation" c WHERE id = e."conversationId")`;
}
