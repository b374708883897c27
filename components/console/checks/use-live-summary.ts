import { useChecksSummary } from "@/lib/client/resources/review";
import type { ChecksSummary } from "@/lib/contracts/checks";

/** Read again often while checks are running, and otherwise now and then. */
export function useLiveSummary(): ChecksSummary | undefined {
  return useChecksSummary({ refreshMs: (last) => (last?.due && last.waitingFor !== "budget" ? 2_000 : 30_000) }).data;
}
