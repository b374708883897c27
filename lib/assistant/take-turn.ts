import "server-only";
import type { Visitor } from "@/lib/auth/find-visitor";
import { log } from "@/lib/config/log";
import type { ChatRequest, ChatResponse, Reply } from "@/lib/contracts/chat";
import type { Outcome } from "@/lib/turns/record-reply";
import { continueBooking } from "./booking/continue-booking";
import { readBuiltIn } from "./built-in/built-in-reader";
import { find } from "./find";
import { checkProposal } from "./model/check-proposal";
import { pickWords } from "./model/pick-words";
import { readWithModel } from "./model/read-with-model";
import type { Decision, Readers } from "./reader";
import { followFirstRules, followRules } from "./rules/follow-rules";
import {
  answerContact,
  answerCorrection,
  readContactNews,
  withContactNews,
  withoutSignature,
} from "./rules/take-contact";
import { openTurn, type TurnOptions } from "./turn/open-turn";
import { runTurn, type Turn } from "./turn/run-turn";
import { wordDecision } from "./wording/word-decision";

/** rules → booking → find → read → check → record. The reply is null when the turn lost its lease. */
export async function takeTurn(
  visitor: Visitor,
  request: ChatRequest,
  options: TurnOptions = {},
): Promise<ChatResponse> {
  const opened = await openTurn(visitor, request, options);
  return "reply" in opened ? opened : runTurn(opened, replyIn);
}

/** Whatever the reply says was done is written by `turn.record` and nowhere else, so a rehearsal can leave it out. */
export async function replyIn(turn: Turn): Promise<Reply | null> {
  try {
    const news = await readContactNews(turn);
    const outcome =
      (await followFirstRules(turn)) ??
      answerCorrection(news, turn) ??
      // While a booking is being collected, "yes", "cancel" and "3" belong to it.
      (await continueBooking(turn, () => pickWords(turn))) ??
      answerContact(news, turn) ??
      (await followRules(turn)) ??
      (await wordDecision(await decide(turn), turn));
    return await turn.record(withContactNews(outcome, news, turn));
  } catch (error) {
    return turn.signal.aborted ? null : turn.record(await afterError(error, turn));
  }
}

async function decide(turn: Turn): Promise<Decision> {
  const readers: Readers = { model: readWithModel, check: checkProposal, builtIn: readBuiltIn };
  const { question } = turn;
  const findings = await find(question, turn);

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
