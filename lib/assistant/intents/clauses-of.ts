const BETWEEN_CLAUSES =
  /(?<=[?？!！。;；，\n])|(?<=[.,])\s|(?<=\p{Script=Han})[, ](?=\p{Script=Han})|\s(?:and|but|also)\s(?=(?:how|what|when|where|do|can|could|is|are|i|we|please)\b)/iu;
const AT_EACH_END = 3;

/** None for a message of one clause. Of a long message the first and the last, where people say what they want. */
export function clausesOf(message: string): string[] {
  const clauses = message.split(BETWEEN_CLAUSES).flatMap((clause) => clause.trim() || []);
  return clauses.filter((_, at) => clauses.length > 1 && (at < AT_EACH_END || at >= clauses.length - AT_EACH_END));
}
