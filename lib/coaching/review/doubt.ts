import type { TraceStep } from "@/lib/contracts/trace";

export function isDoubtful(steps: TraceStep[]): boolean {
  return steps.some((step) => step.type === "match" && step.score < step.needed + 0.12);
}
