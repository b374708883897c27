import "server-only";
import type { Fault } from "@/lib/contracts/model";
import type { TraceStep } from "@/lib/contracts/trace";
import type { Question, TurnControl } from "../reader";
import { type Budget, reserveTokens, settleTokens } from "./budgets";
import { callProvider, rememberStyle, stricterStyle } from "./provider/call-provider";
import type { CallStyle } from "./provider/generate";
import type { Connection } from "./provider/language-model";
import type { ModelChoice } from "./provider/read-choice";
import { type ModelRequest, sizeOf } from "./provider/request";

type ModelStep = Extract<TraceStep, { type: "model" }>;

/** `step` is already in the trace; the caller adds what came of the choice. */
export type Asked = { choice: ModelChoice; step: ModelStep } | { fault: Fault } | { budget: Budget };

const LONGEST_TRACED = 4_000;

/** The model calls of one turn. Every one is held to the budgets, counted and traced. */
export class ModelSession {
  private calls = 0;
  private tokens = 0;
  private readonly deadline: AbortSignal;
  private trying: CallStyle | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly question: Question,
    private readonly turn: TurnControl,
  ) {
    this.deadline = AbortSignal.timeout(question.settings.budgets.seconds * 1_000);
  }

  get hasCallsLeft(): boolean {
    return this.calls < this.question.settings.budgets.steps;
  }

  async ask(purpose: string, request: ModelRequest): Promise<Asked> {
    // Before the first call, the lease has only just been taken.
    if (this.calls > 0) await this.turn.checkCurrent();
    const { question } = this;
    if (!this.hasCallsLeft) return { budget: "steps" };
    if (this.deadline.aborted) return { budget: "time" };
    const reserved = await reserveTokens(question, sizeOf(request));
    if (!reserved) return { budget: "day" };
    if (question.conversation.tokensUsed + this.tokens >= question.settings.budgets.conversationTokens) {
      await settleTokens(question, reserved, 0, false);
      return { budget: "conversation" };
    }

    const startedAt = performance.now();
    const signal = AbortSignal.any([this.turn.signal, this.deadline]);
    const called = await callProvider(this.connection, request, signal, this.trying);
    const { inputTokens, outputTokens } = called;
    const choice = "choice" in called ? called.choice : undefined;
    this.calls++;
    this.tokens += inputTokens + outputTokens;
    await settleTokens(question, reserved, inputTokens + outputTokens, choice !== undefined);
    this.turn.signal.throwIfAborted();

    const ms = Math.round(performance.now() - startedAt);
    const step: ModelStep = { type: "model", purpose, ...traced(choice), inputTokens, outputTokens, ms };
    this.turn.trace(step);
    if ("fault" in called) return called.fault.cause === "timeout" ? { budget: "time" } : { fault: called.fault };
    if (this.trying && called.choice.tool !== "prose") rememberStyle(this.connection, called.style);
    this.trying = stricterStyle(called.choice, called.style);
    return { choice: called.choice, step };
  }
}

function traced(choice: ModelChoice | undefined): Pick<ModelStep, "choice" | "arguments"> {
  if (!choice) return { choice: "failed" };
  const json = JSON.stringify(choice.input);
  const isAwkward = json.length > LONGEST_TRACED || json.includes("\\u");
  const input = isAwkward ? json.slice(0, LONGEST_TRACED).toWellFormed() : choice.input;
  return { choice: choice.tool.slice(0, 100).toWellFormed(), arguments: input };
}
