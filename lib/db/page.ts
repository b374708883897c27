import { ApiError, invalidField } from "@/lib/contracts/api-error";
import type { Page } from "@/lib/contracts/list";

/** Where a list ordered by time, then id, left off. */
export type TimeCursor = { at: Date; id: string };

/** `rows` is the result of asking for one row more than `limit`. */
export function toPage<Row, Item>(
  rows: Row[],
  limit: number,
  cursorOf: (row: Row) => string,
  toItem: (row: Row) => Item,
): Page<Item> {
  const kept = rows.slice(0, limit);
  const last = kept.at(-1);
  return { items: kept.map(toItem), nextCursor: rows.length > limit && last ? cursorOf(last) : null };
}

export function timeCursor(at: Date, id: string): string {
  return `${at.getTime()}_${id}`;
}

export function readTimeCursor(cursor: string | undefined): TimeCursor | null {
  if (cursor === undefined) return null;
  const [, time, id] = /^(\d{1,14})_([\w-]+)$/.exec(cursor) ?? [];
  if (!time || !id) throw badCursor();
  return { at: new Date(Number(time)), id };
}

/** The `where`, `orderBy` and `take` of a newest-first page on `createdAt`. */
export function newestFirst(query: { cursor?: string; limit: number }): {
  where: { createdAt?: { lte: Date }; NOT?: { createdAt: Date; id: { gte: string } } };
  orderBy: [{ createdAt: "desc" }, { id: "desc" }];
  take: number;
} {
  const from = readTimeCursor(query.cursor);
  return {
    where: from ? { createdAt: { lte: from.at }, NOT: { createdAt: from.at, id: { gte: from.id } } } : {},
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    take: query.limit + 1,
  };
}

/** For rows that `newestFirst` asked for. */
export function toNewestPage<Row extends { createdAt: Date; id: string }, Item>(
  rows: Row[],
  limit: number,
  toItem: (row: Row) => Item,
): Page<Item> {
  return toPage(rows, limit, (row) => timeCursor(row.createdAt, row.id), toItem);
}

export function badCursor(): ApiError {
  return invalidField("cursor", {
    en: "Use the nextCursor of the page before.",
    zh: "请使用上一页返回的 nextCursor。",
  });
}
