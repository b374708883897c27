import { useResource } from "@/lib/client/queries";
import { MOST_COUNTED, type WaitingCounts } from "@/lib/contracts/waiting";

export function useWaitingCounts(): WaitingCounts | undefined {
  return useResource<WaitingCounts>("/api/admin/waiting/counts", { refreshMs: 5_000 }).data;
}

export function capped(count: number): string {
  return count < MOST_COUNTED ? String(count) : `${MOST_COUNTED - 1}+`;
}
