import type { ImportSummary, ReportedOutcome } from "@/lib/contracts/imports";

export function countsOf({
  created,
  updated,
  removed,
  skippedCount,
}: ImportSummary): { outcome: ReportedOutcome; count: number }[] {
  return [
    { outcome: "created", count: created },
    { outcome: "updated", count: updated },
    { outcome: "removed", count: removed },
    { outcome: "skipped", count: skippedCount },
  ];
}
