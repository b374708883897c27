import type { TimelineItem, TimelineMessage } from "@/lib/contracts/timeline";

/** Messages that follow one another in one conversation. */
export type Chat = { type: "message"; id: string; at: string; conversationId: string; messages: TimelineMessage[] };

export type Entry = {
  item: Chat | Exclude<TimelineItem, TimelineMessage>;
  /** A booking was without its follow-up from this entry to the next. */
  waitingAfter: boolean;
  /** The first follow-up of its booking. */
  endsWait: boolean;
};

export type Day = { day: string; at: string; entries: Entry[] };

/** Groups items, oldest first, by day of the site's calendar. */
export function arrangeTimeline(items: TimelineItem[], timeZone: string): Day[] {
  const calendar = new Intl.DateTimeFormat("en-CA", { timeZone });
  const days: Day[] = [];
  const awaited = new Set<string>();
  for (const item of items) {
    const day = calendar.format(new Date(item.at));
    if (days.at(-1)?.day !== day) days.push({ day, at: item.at, entries: [] });
    if (item.type === "booking" && (item.firstFollowUpAt || item.status === "new")) awaited.add(item.id);
    const endsWait = item.type === "follow_up" && awaited.delete(item.bookingId);
    add(days.at(-1)?.entries ?? [], item, { waitingAfter: awaited.size > 0, endsWait });
  }
  return days;
}

function add(entries: Entry[], item: TimelineItem, state: Omit<Entry, "item">): void {
  if (item.type !== "message") return void entries.push({ item, ...state });
  const { id, at, conversationId } = item;
  const last = entries.at(-1)?.item;
  if (last?.type === "message" && last.conversationId === conversationId) last.messages.push(item);
  else entries.push({ item: { type: "message", id, at, conversationId, messages: [item] }, ...state });
}
