import type { ReplyContent } from "@/lib/contracts/chat";
import type { TraceStep } from "@/lib/contracts/trace";
import { lessonUsed } from "../lesson-used";
import { isDoubtful, isLessonDoubtful } from "./doubt";

export type Reason = "stop" | "doubtful" | "unwritten";

/** A request that is less plain than this may have been a question. */
const PLAIN_REQUEST = 0.8;

/** What in a reply, or in how it came about, deserves a look. */
export async function reasonOf({ kind, also, citations }: ReplyContent, steps: TraceStep[]): Promise<Reason | null> {
  if (kind === "stop" || also === "stop") return "stop";
  if (lessonUsed(steps)) return isLessonDoubtful(steps) ? "doubtful" : null;
  if (kind === "answer" && citations.length > 0 && (await isDoubtful(citations, steps))) return "doubtful";
  if (kind !== "handoff" && also !== "handoff") return null;

  const cause = handoffCause(steps);
  // A price list or a policy may settle these, and no page can settle an order or a complaint.
  if (cause === "price" || cause === "discount" || cause === "refund") return "unwritten";
  const isGuess = steps.some((step) => step.type === "intent" && step.score < PLAIN_REQUEST);
  return isGuess || cause === "budget" || cause === "error" ? "doubtful" : null;
}

/** The visitor wants a person or their call, or complains. */
export function asksForPerson(steps: TraceStep[]): boolean {
  const cause = handoffCause(steps);
  return cause === "person" || cause === "complaint" || steps.some(({ type }) => type === "booking");
}

function handoffCause(steps: TraceStep[]): string | undefined {
  return steps.findLast((step) => step.type === "decision")?.reason;
}
