import type { TraceStep } from "@/lib/contracts/trace";

/** The lesson that the reply came from, if any. A block only rules a page out. */
export function lessonUsed(steps: TraceStep[]): string | undefined {
  return steps.flatMap((step) => (step.type === "taught" && step.kind !== "block" && !step.flag ? step.id : []))[0];
}
