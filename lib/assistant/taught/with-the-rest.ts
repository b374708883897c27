import { paragraphs } from "@/lib/i18n/say";
import type { Match } from "@/lib/teaching/matching/match-lessons";
import { tellIntent } from "../intents/tell-intent";
import type { Answer, Decision } from "../reader";

/** The message plainly needs a person, and the wording that was taught plainly does not. */
const FOR_PERSON = { message: 0.75, wording: 0.4 };

/** An approved answer to one question, and whatever was decided for the others of the message, as one reply. */
export function withTheRest(answer: Answer, rest: Decision): Decision {
  switch (rest.kind) {
    case "answer":
      if (answer.text.includes(rest.text)) return { ...answer, rest: answer.rest ?? rest.rest };
      return {
        kind: "answer",
        text: paragraphs(answer.text, rest.text),
        citations: [...answer.citations, ...rest.citations],
        rest: answer.rest ?? rest.rest,
      };
    case "handoff":
      return { ...answer, rest: { kind: "handoff", reason: rest.reason } };
    case "booking":
      return { ...rest, answered: rest.answered ? (withTheRest(answer, rest.answered) as Answer) : answer };
    default:
      return { ...answer, rest: answer.rest ?? { kind: "stop" } };
  }
}

/** "What does it cost, and can you ring me?" gets the approved answer, and the request is not lost behind it. */
export async function withAnyRequest(answer: Answer, message: string, { wording, isSure }: Match): Promise<Decision> {
  const { forPerson, request, questions } = await tellIntent(message);
  // "Can you do this?" sounds like a promise asked for, and is just what the admin has answered.
  if (isSure && request === "commitment" && questions.length === 0) return answer;
  if (forPerson < FOR_PERSON.message) return answer;
  const taught = await tellIntent(wording);
  // An answer to one kind of request, such as for a price, does not settle another, such as for a refund.
  if (taught.forPerson >= FOR_PERSON.wording && (isSure || taught.request === request)) return answer;
  return withTheRest(
    answer,
    request === "call-back" ? { kind: "booking", words: {} } : { kind: "handoff", reason: request },
  );
}
