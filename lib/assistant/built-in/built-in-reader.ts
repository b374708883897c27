import { foldText } from "@/lib/search/fold-text";
import type { Findings } from "@/lib/search/library";
import { passageText } from "@/lib/search/passage-text";
import { indexTermsOf } from "@/lib/search/terms";
import { find } from "../find";
import type { Request } from "../intents/intent-names";
import { type Intent, tellIntent } from "../intents/tell-intent";
import { answerByTitle } from "../quoting/article-parts";
import { cardsFor } from "../quoting/cards";
import type { Answer, Decision, Question, TurnControl } from "../reader";
import { findAnswer, SHARED_ROOM } from "./find-answer";
import { asksSomething } from "./split-questions";

/** How likely a request must be to pass over the site's answer, its cards, or a site that is silent on the subject. */
const NEEDED = { overAnswer: 0.75, overCards: 0.56, overSilence: 0.4 };
const PLAIN = 0.8;
/** Any page on paying is somewhat near a question on refunds. */
const WRITTEN_ON = 0.7;
const A_PRICE =
  /\p{Sc} ?\d|\d ?[万千k]?(?:元|块|美元|\p{Sc}|usd|gbp|eur|rmb|dollar|pound)|(?:usd|gbp|eur|rmb) ?\d|[一二两三四五六七八九十百千万](?:元(?![旦宵素件化])|块钱)|\bfree\b|免[费費]/iu;

/** A published price or policy is an answer. The visitor's own case, or a price that is not published, is for a person. */
export async function readBuiltIn(question: Question, findings: Findings, turn: TurnControl): Promise<Decision> {
  const { message, library, locale } = question;
  if (answerByTitle(library, message, locale)) return findAnswer(question, findings, turn);
  const intent = await tellIntent(message);
  let found = intent.forPerson < NEEDED.overAnswer ? await findAnswer(question, findings, turn) : undefined;
  if (found && mayBeAnotherPrice(found, intent, findings)) found = { kind: "stop", nearest: cardsFor(findings) };
  const rest = intent.clause && intent.clause.forPerson >= NEEDED.overSilence && intent.clause.request;
  if (found?.kind === "answer" && found.rest && rest)
    return { ...found, rest: { kind: "handoff", reason: rest === "call-back" ? "person" : rest } };
  const request = found ? requestDespite(found, intent, findings, question) : intent.request;
  if (!request) return found?.kind === "stop" && intent.name === "off-topic" ? { ...found, nearest: [] } : found!;

  turn.trace({
    type: "intent",
    intent: request,
    score: Math.round(Math.max(intent.forPerson, intent.score) * 100) / 100,
  });
  const answered = await answerCovered(intent, question, turn);
  if (request === "call-back") return { kind: "booking", words: {}, answered };
  const handoff = { kind: "handoff", reason: request } as const;
  if (answered) return { ...answered, more: undefined, rest: handoff };
  return intent.forPerson < PLAIN ? { ...handoff, nearest: cardsFor(findings) } : handoff;
}

/** A price list scores well for anything that is for sale, and a wrong price is the worst of wrong answers. */
function mayBeAnotherPrice(found: Decision, { name }: Intent, { missing, confidence }: Findings): boolean {
  return name === "list-price" && isPriced(found) && missing.length > 0 && confidence < PLAIN;
}

function isPriced(found: Decision): boolean {
  return found.kind === "answer" && A_PRICE.test(found.text);
}

/** What a message that is no plain request still needs a person for, given what the site says. */
function requestDespite(
  found: Decision,
  { name, score, forPerson, ifUnwritten, request }: Intent,
  findings: Findings,
  question: Question,
): Request | undefined {
  const isFar = found.kind === "stop" && found.nearest.length === 0;
  if (name === "list-price" && !isPriced(found) && (isFar || !givesPrice(findings, question))) return "price";
  // A rule on refunds or discounts that the site has not published is for a person to give.
  if (name === "terms" && score >= NEEDED.overCards && findings.nearness < WRITTEN_ON) return request;
  // By words alone a site may only seem silent.
  if (isFar && findings.by === "meaning" && ifUnwritten >= NEEDED.overSilence) return request;
  // No page answers a wish to be called.
  const isOpen = found.kind === "stop" || name === "call-back" || name === "person";
  return isOpen && forPerson >= NEEDED.overCards ? request : undefined;
}

/** On the page asked about, or else on another that names what the question and that page's title both name. */
function givesPrice({ found, query, isDependent }: Findings, { history, library }: Question): boolean {
  const cited = history.findLast((entry) => entry.role === "assistant")?.citations[0]?.slug;
  const page = isDependent && cited ? library.read(cited) : found[0]?.passage.article;
  const subject = [...termsIn(query)].filter((term) => termsIn(page?.card.title).has(term));
  return [...(page?.passages ?? []), ...found.map(({ passage }) => passage)].some((passage) => {
    const text = passageText(passage);
    return A_PRICE.test(text) && (passage.article === page || subject.every((term) => termsIn(text).has(term)));
  });
}

function termsIn(text = ""): Set<string> {
  return new Set(indexTermsOf(foldText(text)));
}

/** The questions of a mixed message that are not for a person, if the site answers them. */
async function answerCovered(
  { questions }: Intent,
  question: Question,
  turn: TurnControl,
): Promise<Answer | undefined> {
  // "We have three branches" only sets the scene for the request.
  if (!questions.some(asksSomething)) return undefined;
  const part = { ...question, message: questions.join(" "), history: [] };
  const found = await findAnswer(part, await find(part, turn), turn, SHARED_ROOM);
  return found.kind === "answer" ? found : undefined;
}
