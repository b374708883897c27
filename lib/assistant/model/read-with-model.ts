import "server-only";
import { log } from "@/lib/config/log";
import type { Fault } from "@/lib/contracts/model";
import type { Findings } from "@/lib/search/library";
import type { Decision, Question, TurnControl } from "../reader";
import { type Budget, warnOwner } from "./budgets";
import { configuredModel } from "./configured-model";
import { followChoice, type Reading } from "./follow-choice";
import { heedRequest } from "./heed-request";
import { recordProblem } from "./last-problem";
import { LookUp } from "./look-up";
import { keyFrom } from "./model-key";
import { ModelSession } from "./model-session";
import { preparePrompt } from "./prompt";

const MOST_MISTAKES = 2;

/** Null when the built-in reader is to answer instead: no model is set, it failed, or the day's budget is spent. */
export async function readWithModel(
  question: Question,
  findings: Findings,
  turn: TurnControl,
): Promise<Decision | null> {
  const model = configuredModel(question.settings);
  if (!model.name) return null;
  const session = new ModelSession({ ...model, apiKey: keyFrom(question.storedKey, model.baseUrl) }, question, turn);
  const decision = await decide(question, findings, turn, session);
  return decision && heedRequest(decision, question, turn);
}

async function decide(
  question: Question,
  findings: Findings,
  turn: TurnControl,
  session: ModelSession,
): Promise<Decision | null> {
  const prompt = preparePrompt(question);
  const lookUp = new LookUp(question, findings, turn, prompt.sentenceTokens);
  const reading: Reading = { question, turn, lookUp, session, done: new Set() };
  const notes: string[] = [];
  lookUp.readBest();

  for (let mistakes = 0; mistakes < MOST_MISTAKES;) {
    turn.progress({ step: "writing" });
    const asked = await session.ask("decide", prompt.request(lookUp, notes));
    if ("fault" in asked) return afterFault(asked.fault, turn);
    if ("budget" in asked) return afterBudget(asked.budget, reading);

    const followed = await followChoice(asked.choice, reading);
    if ("decision" in followed) return followed.decision;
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
  await recordProblem(fault);
  return null;
}

async function afterBudget(budget: Budget, { question, turn, lookUp }: Reading): Promise<Decision | null> {
  turn.trace({ type: "budget", budget });
  await warnOwner(question, budget);
  if (budget === "time") await recordProblem({ cause: "timeout", detail: "" });
  return budget === "day" ? null : { kind: "handoff", reason: "budget", read: lookUp.sentences.articles.slice(0, 5) };
}
