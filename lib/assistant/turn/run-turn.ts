import "server-only";
import type { Visitor } from "@/lib/auth/find-visitor";
import type { ChatResponse, Progress, Reply } from "@/lib/contracts/chat";
import { typedContact } from "@/lib/contracts/doors";
import type { TemplateKey } from "@/lib/contracts/templates/reply-templates";
import type { TraceStep } from "@/lib/contracts/trace";
import { say } from "@/lib/i18n/say";
import { keepLease } from "@/lib/turns/keep-lease";
import { isLeaseCurrent } from "@/lib/turns/lease";
import { type Outcome, recordReply } from "@/lib/turns/record-reply";
import type { ThroughDoor } from "@/lib/turns/through-door";
import type { Question, TurnControl } from "../reader";
import { inBrief } from "./in-brief";
import type { OpenedTurn } from "./open-turn";
import { toQuestion } from "./to-question";

export type Turn = TurnControl & {
  question: Question;
  visitor: Visitor;
  timeZone: string;
  playground: boolean;
  door?: ThroughDoor;
  /** This turn's message stopped the one before it. */
  cancelledTurn: boolean;
  reader: "rules" | "built-in" | "model";
  /** One of the site's templates, in the language of this turn. */
  say(key: TemplateKey, values?: Record<string, string>): string;
  record(outcome: Outcome): Promise<Reply | null>;
};

/** Keeps the lease alive while `work` runs, and aborts the turn's signal once the lease is lost. */
export async function runTurn(opened: OpenedTurn, work: (turn: Turn) => Promise<Reply | null>): Promise<ChatResponse> {
  const lost = new AbortController();
  const release = keepLease(opened, () => lost.abort());
  try {
    return { conversationId: opened.conversationId, reply: await work(await startTurn(opened, lost)) };
  } finally {
    release();
  }
}

async function startTurn(opened: OpenedTurn, lost: AbortController): Promise<Turn> {
  const { conversationId, visitor, playground, door, cancelledTurn, timeZone } = opened;
  const startedAt = performance.now();
  const steps: TraceStep[] = [];
  const progress = (event: Progress): void => opened.onProgress?.({ ...event, conversationId });
  progress({ step: "searching" });

  const question = await toQuestion(opened);
  const turn: Turn = {
    question,
    visitor: { ...visitor, contact: typedContact(visitor.contact) },
    door,
    timeZone: timeZone ?? question.settings.timeZone,
    playground,
    cancelledTurn,
    reader: "rules",
    signal: lost.signal,
    progress,
    say: (key, values) => say(question.settings, question.locale, key, values),
    trace: (step) => void steps.push(step),
    async checkCurrent() {
      if (!lost.signal.aborted && !(await isLeaseCurrent(opened))) lost.abort();
      lost.signal.throwIfAborted();
    },
    record(outcome) {
      const ending: TraceStep[] =
        steps.at(-1)?.type === "decision" ? [] : [{ type: "decision", kind: outcome.reply.kind }];
      const trace = {
        steps: [...steps.map(inBrief), ...ending],
        reader: turn.reader,
        tokens: steps.reduce(
          (sum, step) => sum + (step.type === "model" ? step.inputTokens + step.outputTokens : 0),
          0,
        ),
        ms: Math.round(performance.now() - startedAt),
      };
      return recordReply(opened, { ...outcome, trace, locale: turn.question.locale, timeZone, door });
    },
  };
  return turn;
}
