import "server-only";
import type { InboxItem, InboxQuery } from "@/lib/contracts/inbox";
import type { Page } from "@/lib/contracts/list";
import { readSearch } from "@/lib/people/read-search";
import { inboxSlice } from "./inbox-slice";
import { loadInboxItems } from "./load-inbox-items";

const SEARCH_SLICE = 250;
/** Twenty full ones, and the few emergencies. */
const SEARCH_SLICES = 21;

/**
 * Emergencies come first, then those who wait, the longest wait at the top; then the rest, latest first. No index covers what was
 * said, so a search reads a bounded number of conversations and its cursor goes on from there.
 */
export async function listInbox(
  { view, q, cursor, limit }: InboxQuery,
  userId: string | null,
): Promise<Page<InboxItem>> {
  const search = await readSearch(q);
  const size = search ? SEARCH_SLICE : limit + 1;
  const matches: { id: string; cursor: string }[] = [];
  let next: string | null | undefined = cursor;
  for (let slice = 0; slice < SEARCH_SLICES && next !== null && matches.length <= limit; slice++) {
    const read = await inboxSlice({ view, userId, search, size, cursor: next });
    matches.push(...read.matches);
    next = read.next;
  }
  return {
    items: await loadInboxItems([...new Set(matches.slice(0, limit).map(({ id }) => id))]),
    nextCursor: (matches.length > limit ? matches[limit - 1]?.cursor : next) ?? null,
  };
}
