import type { TraceStep } from "@/lib/contracts/trace";

/** The lessons that the reply came from. A block only rules a page out. */
export function lessonsUsed(steps: TraceStep[]): { id: string; score: number }[] {
  return steps.flatMap((step) => (step.type === "taught" && step.kind !== "block" && !step.flag ? step : []));
}

export function lessonUsed(steps: TraceStep[]): string | undefined {
  return lessonsUsed(steps)[0]?.id;
}
