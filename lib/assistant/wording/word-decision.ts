import "server-only";
import type { ArticleLink, ReplyContent } from "@/lib/contracts/chat";
import type { TemplateKey } from "@/lib/contracts/templates/reply-templates";
import { paragraphs } from "@/lib/i18n/say";
import type { Outcome } from "@/lib/turns/record-reply";
import { startBooking } from "../booking/start-booking";
import { LONGEST_ANSWER, proseLength } from "../quoting/quote";
import type { Answer, Decision } from "../reader";
import type { Turn } from "../turn/run-turn";
import { datedAnswer, datedLinks } from "./dates";
import { contactLines, linkList, withPendingBooking } from "./phrases";
import { wordHandoff } from "./word-handoff";

/** Only an answer brings its own text. Everything else that the visitor reads comes from the site's templates. */
export async function wordDecision(decision: Decision, turn: Turn): Promise<Outcome> {
  if (decision.kind === "booking") return wordBooking(decision, turn);
  const handoff = decision.kind === "answer" ? decision.rest : decision;
  turn.trace({
    type: "decision",
    kind: decision.kind,
    reason: handoff?.kind === "handoff" ? handoff.reason : undefined,
  });
  const outcome = await word(decision, turn);
  return { ...outcome, reply: withPendingBooking(outcome.reply, turn.question) };
}

async function wordBooking({ words, answered }: Decision & { kind: "booking" }, turn: Turn): Promise<Outcome> {
  if (!turn.question.settings.bookingEnabled) {
    const handoff = { kind: "handoff", reason: "person" } as const;
    return wordDecision(answered ? { ...answered, rest: handoff } : handoff, turn);
  }
  const { reply, ...stored } = startBooking(words, turn);
  const { text, citations = [] } = answered ? datedAnswer(answered, turn) : {};
  return { ...stored, reply: { ...reply, text: paragraphs(text, reply.text), citations } };
}

async function word(decision: Exclude<Decision, { kind: "booking" }>, turn: Turn): Promise<Outcome> {
  switch (decision.kind) {
    case "answer":
      return wordAnswer(datedAnswer(decision, turn), turn);
    case "stop":
      return { reply: wordStop(turn, decision.nearest.length > 0 ? "stopUnsure" : "stop", decision.nearest) };
    case "handoff":
      return wordHandoff(decision, turn);
    case "clarify":
      return { reply: wordCandidates(turn, decision.candidates) };
    case "list":
      return { reply: wordList(turn, "list", decision.articles) };
  }
}

async function wordAnswer({ text, citations, rest, more }: Answer, turn: Turn): Promise<Outcome> {
  if (!rest) {
    if (!more?.length) return { reply: { kind: "answer", text, citations } };
    // After a full answer, the choices speak for themselves.
    const offered = paragraphs(text, turn.say("more"));
    const fits = proseLength(offered) <= LONGEST_ANSWER;
    return { reply: { kind: "answer", text: fits ? offered : text, citations, choices: more } };
  }
  const { reply, write }: Outcome =
    rest.kind === "handoff" ? await wordHandoff(rest, turn, "handoffRest") : { reply: wordStop(turn, "stopRest", []) };
  return { reply: { ...reply, kind: "answer", also: rest.kind, text: paragraphs(text, reply.text), citations }, write };
}

function wordStop(turn: Turn, opening: TemplateKey, nearest: ArticleLink[]): ReplyContent {
  const links = nearest.length > 0 ? datedLinks(nearest, turn) : undefined;
  return {
    kind: "stop",
    text: paragraphs(
      turn.say(opening),
      links && paragraphs(turn.say("nearest"), linkList(links, turn)),
      turn.say("offerMessage"),
      ...contactLines(turn),
    ),
    citations: [],
    links,
    offers: ["message"],
  };
}

function wordCandidates(turn: Turn, candidates: ArticleLink[]): ReplyContent {
  return {
    ...wordList(turn, "clarify", candidates),
    kind: "clarify",
    choices: candidates.map(({ title }) => ({ label: title, message: title })),
  };
}

export function wordList(turn: Turn, opening: "list" | "clarify" | "openPage", articles: ArticleLink[]): ReplyContent {
  const links = datedLinks(articles, turn);
  return {
    kind: "answer",
    text: paragraphs(turn.say(opening), linkList(links, turn)),
    citations: [],
    links,
  };
}
