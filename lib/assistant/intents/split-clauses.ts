import { termsOf } from "@/lib/search/terms";

const BETWEEN_CLAUSES =
  /(?<=[?？!！。;；，\n])|(?<=\.)\s|(?<=\p{Script=Han}),|,?\s+(?:and|but|also|plus),?\s+(?=(?:also|how|what|when|where|which|who|why|do|does|can|could|will|would|is|are|i|we|please|any)\b)|,\s+(?=(?:can|could|would|please|i)\b)/iu;

const ASKS =
  /[?？吗嗎呢哪几幾]|多[少久]|什[么麼]|怎[么麼]|^\W*(?:also )?(?:how|what|when|where|which|who|do you|is there|are you)\b/i;

const MOST_CLAUSES = 8;

/** The things that a message says or asks, one by one. */
export function splitClauses(message: string): string[] {
  const clauses = message.split(BETWEEN_CLAUSES).flatMap((clause) => clause.trim() || []);
  return clauses.length > MOST_CLAUSES ? [message] : clauses;
}

export function isQuestion(clause: string): boolean {
  return ASKS.test(clause) && termsOf(clause).length > 0;
}
