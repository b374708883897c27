import "server-only";
import { foldText } from "@/lib/search/fold-text";
import type { Findings } from "@/lib/search/library";
import { answerWithPart } from "../quoting/article-parts";
import { cardsFor } from "../quoting/cards";
import type { Proposal, Question, TurnControl } from "../reader";
import { toLink } from "../to-link";
import { isPlanted } from "./check/planted-text";
import { clip } from "./estimate-tokens";
import type { LookUp } from "./look-up";
import type { ModelSession } from "./model-session";
import { proposedSentences } from "./proposed-sentences";
import type { ModelChoice } from "./provider/read-choice";
import { MODEL_REASONS } from "./tools";

export type Reading = {
  question: Question;
  findings: Findings;
  turn: TurnControl;
  lookUp: LookUp;
  session: ModelSession;
  /** The searches and reads that the model has asked for. */
  done: Set<string>;
};

/** A note and a mistake each go back to the model as one sentence. */
export type Followed = Proposal | { note: string } | { mistake: string } | { budget: "repeat" };

type Input = ModelChoice["input"];

/** The model proposes; this decides. */
export async function followChoice({ tool, input }: ModelChoice, reading: Reading): Promise<Followed> {
  if (tool === "answer" || tool === "prose") return answer(input, reading);
  if (tool === "search") return search(input, reading);
  if (tool === "read") return read(input, reading);
  if (tool === "stop") return stop(input, reading);
  if (tool === "hand_off") return handOff(input, reading);
  if (tool === "offer_articles") return offerArticles(input, reading);
  if (tool === "request_call_back" && reading.question.settings.bookingEnabled) return requestCallBack(input);
  return { mistake: "That tool does not exist: use one of those listed." };
}

function answer(input: Input, { findings: { query }, lookUp, session }: Reading): Followed {
  const read = lookUp.shown.citables;
  const sentences = proposedSentences(input);
  if (!sentences.some(({ cites }) => cites.length > 0 && cites.every((number) => read[number - 1])))
    return { mistake: "Your answer cited no line that states it: cite the numbers of those that do, or stop." };
  const reason = reasonIn(input.rest);
  const unwritten = input.rest === "unwritten" ? ({ kind: "stop" } as const) : undefined;
  return { kind: "unchecked", sentences, read, query, session, rest: reason ? { kind: "handoff", reason } : unwritten };
}

async function search(input: Input, { lookUp, done }: Reading): Promise<Followed> {
  const query = wordsIn(input.query);
  if (!query) return { mistake: "A search needs a query: give a few key words." };
  if (isRepeat(`search ${query}`, done)) return { budget: "repeat" };
  const found = (await lookUp.search(query)).isNew ? "the best results are shown" : "nothing new was found";
  return { note: `You searched for "${clip(query, 20)}": ${found}. Do not search for it again.` };
}

function read(input: Input, { lookUp, done }: Reading): Followed {
  const article = lookUp.article(wordsIn(input.slug) ?? "");
  if (!article) return { mistake: "No page has that slug: copy one that is shown or listed." };
  if (isRepeat(`read ${article.slug}`, done)) return { budget: "repeat" };
  lookUp.read(article);
  return {
    note: `You read ${clip(article.slug, 40)}. If it is marked "part only", no more fits. Do not read it again.`,
  };
}

/** The last search costs another call only if it finds something strong and new. */
async function stop(input: Input, { findings, lookUp, session, done }: Reading): Promise<Followed> {
  const query = wordsIn(input.query);
  const hasSearched = [...done].some((step) => step.startsWith("search "));
  if (query && !lookUp.isWhole && !hasSearched && session.hasCallsLeft) {
    done.add(foldText(`search ${query}`));
    if ((await lookUp.search(query)).isStrong)
      return { note: `Your last search, for "${clip(query, 20)}", found more: answer or stop.` };
  }
  return { kind: "stop", nearest: cardsFor(findings) };
}

function handOff(input: Input, { findings }: Reading): Followed {
  const reason = reasonIn(input.reason) ?? "commitment";
  // While they wait for a price or a yes, a page on the subject may help. It does not with their own order or grievance.
  const mayRead = reason === "price" || reason === "commitment";
  return { kind: "handoff", reason, nearest: mayRead ? cardsFor(findings) : undefined };
}

function offerArticles({ purpose, slugs }: Input, { question, turn, lookUp }: Reading): Followed {
  const named = [slugs].flat().flatMap((slug) => lookUp.article(wordsIn(slug) ?? "") ?? []);
  const articles = [...new Set(named)].map(toLink);
  const broad = purpose === "overview" && question.library.read(articles[0]?.slug ?? "");
  const overview = broad && answerWithPart(broad, 0, question.locale);
  if (overview && !overview.citations.some(({ quote }) => isPlanted(quote))) {
    const { slug, title } = broad.card;
    const sentences = overview.citations.map(
      ({ quote }) => ({ text: "", verdict: "replaced", reason: "quotes-only", quote }) as const,
    );
    turn.trace({ type: "read", articles: [{ slug, title }], sentences: sentences.length });
    turn.trace({ type: "check", sentences });
    return overview;
  }
  if (purpose === "list" && articles.length > 0) return { kind: "list", articles: articles.slice(0, 8) };
  if (articles.length >= 2) return { kind: "clarify", candidates: articles.slice(0, 4) };
  return { mistake: "Name two to four slugs; if only one page fits, answer from it." };
}

/** This is no draft yet: `startBooking` makes one only from the visitor's own request and words. */
function requestCallBack({ name, contact, topic, time }: Input): Followed {
  const words = { name: wordsIn(name), contact: wordsIn(contact), topic: wordsIn(topic), time: wordsIn(time) };
  return { kind: "booking", words };
}

function isRepeat(step: string, done: Set<string>): boolean {
  return done.size === done.add(foldText(step)).size;
}

function reasonIn(value: unknown): (typeof MODEL_REASONS)[number] | undefined {
  return MODEL_REASONS.find((reason) => reason === value);
}

/** A small model copies the "…" of the form that it was shown. */
function wordsIn(value: unknown): string | undefined {
  if (typeof value !== "string" || !/[\p{L}\p{N}]/u.test(value)) return undefined;
  return value.replace(/\s+/g, " ").trim().slice(0, 500).toWellFormed();
}
