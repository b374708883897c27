import type { ListQuery, Page } from "@/lib/contracts/list";
import { badCursor } from "@/lib/db/page";

/** The order is by weight and is worked out at each reading, so a cursor is a place in it. */
export function pageOfItems<Item>(items: Item[], { cursor = "0", limit }: ListQuery): Page<Item> {
  if (!/^\d+$/.test(cursor)) throw badCursor();
  const end = Number(cursor) + limit;
  return { items: items.slice(Number(cursor), end), nextCursor: end < items.length ? String(end) : null };
}
