import { ASKING } from "@/lib/search/data/asking";
import { foldText } from "@/lib/search/fold-text";
import { termsOf } from "@/lib/search/terms";

const MOST_QUESTIONS = 3;
const BETWEEN_QUESTIONS =
  /(?<=[?？])\s*(?=\S)|[,;]?\s+(?:and|also|plus),?\s+(?:also\s+)?(?=(?:how|what|when|where|which|who|why|(?:do|does|can|could|will|would|is|are) (?:you|i|we|it|there|the|your))\b)|[，,；;]\s*(?=另外|还有|還有|顺便|順便)|(?<=[吗嗎]|多少[钱錢]|多久|在哪[里裡儿]?|几点[开关]门)[，,；;]\s*/i;

/** The separate questions of a message. A remark, or a question with no words of its own, stays with its neighbour. */
export function splitQuestions(message: string): string[] {
  const pieces = message.split(BETWEEN_QUESTIONS);
  if (pieces.length === 1 || pieces.length > MOST_QUESTIONS + 1) return [message];
  const questions: string[] = [];
  for (const piece of pieces) {
    if (questions.length > 0 && !(asksSomething(piece) && asksSomething(questions.at(-1)!)))
      questions.push(`${questions.pop()} ${piece}`);
    else questions.push(piece);
  }
  return questions.length > 1 && questions.length <= MOST_QUESTIONS ? questions : [message];
}

export function asksSomething(text: string): boolean {
  return ASKING.test(foldText(text)) && termsOf(text).length > 0;
}
