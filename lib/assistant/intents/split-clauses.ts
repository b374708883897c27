import { termsOf } from "@/lib/search/terms";

const BETWEEN_CLAUSES =
  /(?<=[?？!！。;；\n])|(?<=\.)\s|[,，]?\s*(?=另外|还有|還有|顺便|順便|而且)|(?<=[吗嗎呢钱錢久里裡间間门門么麼]|少)[,，]|,?\s+(?:and|but|also|plus),?\s+(?=(?:also|how|what|when|where|which|who|why|do|does|can|could|will|would|is|are|i|we|please|any)\b)|,\s+(?=(?:can|could|would|please|i)\b)/i;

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
