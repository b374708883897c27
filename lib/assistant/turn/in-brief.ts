import type { TraceStep } from "@/lib/contracts/trace";

const LONGEST = { question: 300, word: 24, words: 10 };

/** The message is stored whole beside its trace, which need not hold it three times more. */
export function inBrief(step: TraceStep): TraceStep {
  switch (step.type) {
    case "understood":
      return { ...step, question: clipped(step.question, LONGEST.question) };
    case "search":
      return { ...step, query: clipped(step.query, LONGEST.question) };
    case "match":
      return { ...step, missing: step.missing.slice(0, LONGEST.words).map((word) => clipped(word, LONGEST.word)) };
    default:
      return step;
  }
}

function clipped(text: string, length: number): string {
  return text.length > length ? `${[...text].slice(0, length - 1).join("")}…` : text;
}
