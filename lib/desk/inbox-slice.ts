import "server-only";
import { z } from "zod";
import type { InboxQuery } from "@/lib/contracts/inbox";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { badCursor, readTimeCursor, timeCursor } from "@/lib/db/page";
import { queryRows } from "@/lib/db/query-rows";
import type { Search } from "@/lib/people/read-search";
import { holdsNeedle, holdsWords } from "@/lib/people/search-conditions";
import { IN_BURST } from "./burst";
import { URGENT_CHATS } from "./urgent-waits";

type Slice = { view: InboxQuery["view"]; userId: string | null; search?: Search; size: number; cursor?: string };

const conversationRow = z.object({ id: z.string(), at: z.date(), matches: z.boolean() });

const SECTIONS = {
  urgent: {
    time: Prisma.sql`coalesce("waitingSince", "lastMessageAt")`,
    holds: Prisma.sql`id = ANY (${URGENT_CHATS})`,
    after: Prisma.sql`>`,
    order: Prisma.sql`ASC`,
  },
  waiting: {
    time: Prisma.sql`"waitingSince"`,
    holds: Prisma.sql`"waitingSince" IS NOT NULL AND NOT (${IN_BURST}) AND id <> ALL (${URGENT_CHATS})`,
    after: Prisma.sql`>`,
    order: Prisma.sql`ASC`,
  },
  rest: {
    time: Prisma.sql`"lastMessageAt"`,
    holds: Prisma.sql`("waitingSince" IS NULL OR ${IN_BURST}) AND id <> ALL (${URGENT_CHATS})`,
    after: Prisma.sql`<`,
    order: Prisma.sql`DESC`,
  },
};

/** Reads the next `size` conversations of one section. A cursor is a section, and a place in it once begun. */
export async function inboxSlice({
  view,
  userId,
  search,
  size,
  cursor = "urgent",
}: Slice): Promise<{ matches: { id: string; cursor: string }[]; next: string | null }> {
  const [section, place] = cursor.split(".", 2);
  if (section !== "urgent" && section !== "waiting" && section !== "rest") throw badCursor();
  const { time, holds, after, order } = SECTIONS[section];
  const from = readTimeCursor(place);
  const table =
    view === "held"
      ? Prisma.sql`(SELECT * FROM "Conversation" WHERE "takenOverAt" IS NOT NULL OFFSET 0) held`
      : Prisma.sql`"Conversation"`;
  const rows = await queryRows(db(), conversationRow)`
    SELECT id, at, ${search ? mentions(search) : Prisma.sql`true`} AS matches FROM (
      SELECT id, "visitorId", ${time} AS at FROM ${table}
      WHERE NOT playground AND ${holds} ${view === "mine" ? Prisma.sql`AND "assigneeId" = ${userId}` : Prisma.empty}
        ${from ? Prisma.sql`AND (${time}, id) ${after} (${from.at}, ${from.id})` : Prisma.empty}
      ORDER BY ${time} ${order}, id ${order} LIMIT ${size}
    ) c ORDER BY at ${order}, id ${order}`;
  const read = rows.map(({ id, at, matches }) => ({ id, matches, cursor: `${section}.${timeCursor(at, id)}` }));
  const nextSection = { urgent: "waiting", waiting: view === "waiting" ? null : "rest", rest: null }[section];
  return { matches: read.filter(({ matches }) => matches), next: read[size - 1]?.cursor ?? nextSection };
}

function mentions({ words, needles, browsers }: Search): Prisma.Sql {
  // OFFSET 0 stops the planner from answering a test by a scan of its whole table.
  return Prisma.sql`
    c."visitorId" = ANY (${browsers}::text[])
    OR EXISTS (SELECT FROM "VisitorContact" WHERE "visitorId" = c."visitorId" AND ${holdsNeedle(needles)} OFFSET 0)
    OR EXISTS (SELECT FROM "Message" WHERE "conversationId" = c.id AND ${holdsWords(Prisma.sql`text`, words)} OFFSET 0)`;
}
