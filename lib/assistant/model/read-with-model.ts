import "server-only";
import { log } from "@/lib/config/log";
import type { Fault } from "@/lib/contracts/model";
import type { Findings } from "@/lib/search/library";
import { answerByTitle } from "../quoting/article-parts";
import type { Proposal, Question, TurnControl } from "../reader";
import { toLink } from "../to-link";
import { type Budget, warnOwner } from "./budgets";
import { configuredModel } from "./configured-model";
import { followChoice, type Reading } from "./follow-choice";
import { keepRequestForPerson } from "./keep-request-for-person";
import { recordProblem } from "./last-problem";
import { LookUp } from "./look-up";
import { keyFor } from "./model-key";
import { ModelSession } from "./model-session";
import { preparePrompt } from "./prompt";

const MOST_MISTAKES = 2;
const ARTICLES_NAMED = 5;

/** Null when the built-in reader is to answer instead: no model is set, it failed, or the day's budget is spent. */
export async function readWithModel(
  question: Question,
  findings: Findings,
  turn: TurnControl,
): Promise<Proposal | null> {
  const model = configuredModel(question.settings);
  // A tapped part of a page is quoted as it stands.
  const isPart = question.message.includes(" › ") && answerByTitle(question.library, question.message, question.locale);
  if (!model.name || isPart) return null;
  const session = new ModelSession({ ...model, apiKey: await keyFor(model.baseUrl) }, question, turn);
  const lookUp = new LookUp(question, findings, turn);
  const proposal = await decide({ question, findings, turn, lookUp, session, done: new Set() });
  return proposal && keepRequestForPerson(proposal, question, turn);
}

async function decide(reading: Reading): Promise<Proposal | null> {
  const { question, turn, lookUp, session } = reading;
  const requestAfter = preparePrompt(question, lookUp);
  const notes: string[] = [];

  for (let mistakes = 0; mistakes < MOST_MISTAKES;) {
    const request = requestAfter(notes);
    turn.progress({ step: "writing" });
    const asked = await session.ask("decide", request);
    if ("fault" in asked) return afterFault(asked.fault, turn);
    if ("budget" in asked) return afterBudget(asked.budget, reading);

    const followed = await followChoice(asked.choice, reading);
    if ("kind" in followed) return followed;
    if ("budget" in followed) return afterBudget(followed.budget, reading);
    if ("mistake" in followed) {
      mistakes++;
      asked.step.result = followed.mistake;
    }
    notes.push("note" in followed ? followed.note : followed.mistake);
  }
  turn.trace({ type: "fallback", cause: "unusable" });
  return null;
}

async function afterFault(fault: Fault, turn: TurnControl): Promise<null> {
  log().warn({ cause: fault.cause }, "the model failed, so the built-in reader answers");
  turn.trace({ type: "fallback", ...fault });
  // That is about one message, and nothing that the owner could mend.
  if (fault.cause !== "moderated") await recordProblem(fault);
  return null;
}

async function afterBudget(budget: Budget, { question, turn, lookUp }: Reading): Promise<Proposal | null> {
  turn.trace({ type: "budget", budget });
  await warnOwner(question, budget);
  if (budget === "day") return null;
  const read = lookUp.cards
    .filter((card) => lookUp.shown.hasPage(card))
    .slice(0, ARTICLES_NAMED)
    .map(toLink);
  const handoff = { kind: "handoff", reason: "budget", read } as const;
  if (budget !== "time") return handoff;
  await recordProblem({ cause: "timeout", detail: "" });
  return { kind: "late", otherwise: handoff };
}
