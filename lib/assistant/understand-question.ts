import type { Question } from "./reader";

export function understandQuestion(question: Question): { query: string; followUp: boolean; focus: string[] } {
  return { query: question.message, followUp: false, focus: [] };
}
