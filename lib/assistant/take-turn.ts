import "server-only";
import type { Visitor } from "@/lib/auth/find-visitor";
import { log } from "@/lib/config/log";
import type { ChatRequest, ChatResponse, Reply } from "@/lib/contracts/chat";
import type { Findings } from "@/lib/search/library";
import type { Outcome } from "@/lib/turns/record-reply";
import { continueBooking } from "./booking/continue-booking";
import { readBuiltIn } from "./built-in/built-in-reader";
import { answerEmergency, warnWhileUnanswered } from "./emergencies/answer-emergency";
import { checkProposal } from "./model/check-proposal";
import { pickWords } from "./model/pick-words";
import { readWithModel } from "./model/read-with-model";
import type { Decision, Question, Readers } from "./reader";
import { followFirstRules, followRules } from "./rules/follow-rules";
import {
  answerContact,
  answerCorrection,
  readContactNews,
  withContactNews,
  withoutSignature,
} from "./rules/take-contact";
import { followLessons, followWording } from "./taught/follow-lessons";
import { openTurn, type TurnOptions } from "./turn/open-turn";
import { runTurn, type Turn } from "./turn/run-turn";
import { wordDecision } from "./wording/word-decision";

/** emergency → rules → booking → find → what is taught → read → check → record. The reply is null when the turn lost its lease. */
export async function takeTurn(
  visitor: Visitor,
  request: ChatRequest,
  options: TurnOptions = {},
): Promise<ChatResponse> {
  const opened = await openTurn(visitor, request, options);
  const response = "reply" in opened ? opened : await runTurn(opened, replyIn);
  if (!response.reply) await warnWhileUnanswered(response.conversationId, request.message);
  return response;
}

/** Whatever the reply says was done is written by `turn.record` and nowhere else, so a rehearsal can leave it out. */
export async function replyIn(turn: Turn): Promise<Reply | null> {
  try {
    const emergency = await answerEmergency(turn);
    if (emergency) return await turn.record(emergency);
    const news = await readContactNews(turn);
    const outcome =
      (await followFirstRules(turn)) ??
      answerCorrection(news, turn) ??
      // While a booking is being collected, "yes", "cancel" and "3" belong to it.
      (await continueBooking(turn, () => pickWords(turn))) ??
      answerContact(news, turn) ??
      (await followWording(turn)) ??
      (await followRules(turn)) ??
      (await wordDecision(await followLessons(turn, (question, findings) => read(question, findings, turn)), turn));
    return await turn.record(withContactNews(outcome, news, turn));
  } catch (error) {
    return turn.signal.aborted ? null : turn.record(await afterError(error, turn));
  }
}

async function read(question: Question, findings: Findings, turn: Turn): Promise<Decision> {
  const readers: Readers = { model: readWithModel, check: checkProposal, builtIn: readBuiltIn };

  turn.reader = "model";
  const proposal = await readers.model(question, findings, turn);
  const checked = proposal?.kind === "unchecked" ? await readers.check(proposal, question, turn) : proposal;
  if (checked && checked.kind !== "late") return checked;

  turn.reader = "built-in";
  const decision = await readers.builtIn(withoutSignature(question), findings, turn);
  return checked && decision.kind === "stop" ? checked.otherwise : decision;
}

function afterError(error: unknown, turn: Turn): Promise<Outcome> {
  log().error({ err: error, conversationId: turn.question.conversation.id }, "a turn failed and was handed off");
  turn.trace({ type: "fallback", cause: "error", detail: error instanceof Error ? error.name : undefined });
  return wordDecision({ kind: "handoff", reason: "error" }, turn);
}
