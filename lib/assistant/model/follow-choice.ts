import "server-only";
import { foldText } from "@/lib/search/fold-text";
import { answerWithPart } from "../quoting/article-parts";
import type { Decision, Question, TurnControl } from "../reader";
import { toLink } from "../to-link";
import { checkAnswer } from "./check/check-answer";
import { isPlanted } from "./check/claims";
import { confirmTranslations } from "./check/confirm-translations";
import { composeAnswer } from "./compose-answer";
import { clip } from "./estimate-tokens";
import { asksToBeContacted } from "./heed-request";
import type { LookUp } from "./look-up";
import type { ModelSession } from "./model-session";
import { proposedSentences } from "./proposed-sentences";
import type { Choice } from "./provider/read-choice";
import { MODEL_REASONS } from "./tools";

export type Reading = {
  question: Question;
  turn: TurnControl;
  lookUp: LookUp;
  session: ModelSession;
  /** The searches and reads that the model has asked for. */
  done: Set<string>;
};

/** A note and a mistake each go back to the model as one sentence. */
export type Followed = { decision: Decision } | { note: string } | { mistake: string } | { budget: "repeat" };

type Input = Choice["input"];

/** The model proposes; this decides. */
export async function followChoice({ tool, input }: Choice, reading: Reading): Promise<Followed> {
  if (tool === "answer" || tool === "prose") return answer(input, reading);
  if (tool === "search") return search(input, reading);
  if (tool === "read") return read(input, reading);
  if (tool === "stop") return stop(input, reading);
  if (tool === "hand_off") return { decision: { kind: "handoff", reason: reasonIn(input.reason) ?? "commitment" } };
  if (tool === "offer_articles") return offerArticles(input, reading);
  if (tool === "request_call_back" && reading.question.settings.bookingEnabled) return requestCallBack(input, reading);
  return { mistake: "That tool does not exist: use one of those listed." };
}

async function answer(input: Input, { question, turn, lookUp, session }: Reading): Promise<Followed> {
  turn.progress({ step: "checking" });
  const firstLook = await checkAnswer(proposedSentences(input), {
    read: lookUp.sentences.sources,
    query: lookUp.query,
    language: question.locale,
    siteName: question.settings.siteName,
    quotesOnly: question.settings.quotesOnly,
  });
  const checked = await confirmTranslations(firstLook, session);
  const sentences = checked.map(({ text, verdict, reason, sources }) => {
    const quote = sources.map((source) => source.text).join(" ");
    return { text: text.toWellFormed(), verdict, reason, quote };
  });
  if (sentences.length > 0) turn.trace({ type: "check", sentences });
  const composed = composeAnswer(checked);
  if (!composed)
    return { mistake: "Your answer cited no sentence that states it: cite the numbers of those that do, or stop." };
  const reason = reasonIn(input.rest);
  const rest = reason
    ? { kind: "handoff" as const, reason }
    : input.rest === "unwritten"
      ? { kind: "stop" as const }
      : undefined;
  return { decision: { kind: "answer", ...composed, rest } };
}

function search(input: Input, { lookUp, done }: Reading): Followed {
  const query = wordsIn(input.query);
  if (!query) return { mistake: "A search needs a query: give a few key words." };
  if (isRepeat(`search ${query}`, done)) return { budget: "repeat" };
  const found = lookUp.search(query) > 0 ? "its results now lead the sentences" : "nothing new was found";
  return { note: `You searched for "${clip(query, 20)}": ${found}. Do not search for it again.` };
}

function read(input: Input, { lookUp, done }: Reading): Followed {
  const article = lookUp.article(wordsIn(input.slug) ?? "");
  if (!article) return { mistake: "No article has that slug: copy one from the list." };
  if (isRepeat(`read ${article.slug}`, done)) return { budget: "repeat" };
  lookUp.readArticle(article);
  return { note: `You read "${clip(article.title, 20)}": it now leads the sentences. Do not read it again.` };
}

/** The last search costs another call only if it finds something new. */
function stop(input: Input, { lookUp, session, done }: Reading): Followed {
  const query = wordsIn(input.query);
  const hasSearched = [...done].some((step) => step.startsWith("search "));
  if (!hasSearched && session.hasCallsLeft) {
    done.add(`search ${foldText(query ?? "")}`);
    if (!query) return { note: "Search once in other words before you stop." };
    if (lookUp.search(query) > 0)
      return { note: `Your last search, for "${clip(query, 20)}", found more: answer or stop.` };
  }
  return { decision: { kind: "stop", nearest: lookUp.nearest.map(toLink) } };
}

function offerArticles({ purpose, slugs }: Input, { question, turn, lookUp }: Reading): Followed {
  const named = [slugs].flat().flatMap((slug) => lookUp.article(wordsIn(slug) ?? "") ?? []);
  const articles = [...new Map(named.map((article) => [article.slug, toLink(article)])).values()];
  const broad = purpose === "overview" && question.library.read(articles[0]?.slug ?? "");
  const overview = broad && answerWithPart(broad, 0, question.locale);
  if (overview && overview.kind === "answer" && !overview.citations.some(({ quote }) => isPlanted(quote))) {
    lookUp.readArticle(broad.card);
    const sentences = overview.citations.map(
      ({ quote }) => ({ text: "", verdict: "replaced", reason: "quotes-only", quote }) as const,
    );
    turn.trace({ type: "check", sentences });
    return { decision: overview };
  }
  if (purpose === "list" && articles.length > 0) return { decision: { kind: "list", articles: articles.slice(0, 8) } };
  if (articles.length >= 2) return { decision: { kind: "clarify", candidates: articles.slice(0, 4) } };
  return { mistake: "Name two to four slugs from the list; if only one fits, read it and answer." };
}

function requestCallBack({ name, contact, topic, time }: Input, { question }: Reading): Followed {
  if (!asksToBeContacted(question.message))
    return { mistake: "The visitor has not asked to be contacted: answer, stop or hand off." };
  const words = { name: wordsIn(name), contact: wordsIn(contact), topic: wordsIn(topic), time: wordsIn(time) };
  return { decision: { kind: "booking", words } };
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
