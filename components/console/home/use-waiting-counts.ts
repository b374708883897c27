import { useWaitingCounts } from "@/lib/client/resources/inbox";
import { MOST_COUNTED, type WaitingCounts } from "@/lib/contracts/waiting";

export function useLiveWaitingCounts(): WaitingCounts | undefined {
  return useWaitingCounts({ refreshMs: 5_000 }).data;
}

export function capped(count: number): string {
  return count < MOST_COUNTED ? String(count) : `${MOST_COUNTED - 1}+`;
}
