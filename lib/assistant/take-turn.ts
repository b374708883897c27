import "server-only";
import type { Visitor } from "@/lib/auth/find-visitor";
import { log } from "@/lib/config/log";
import type { ChatRequest, ChatResponse } from "@/lib/contracts/chat";
import { readBuiltIn } from "./built-in/built-in-reader";
import { find } from "./find";
import { readWithModel } from "./model/read-with-model";
import type { Decision } from "./reader";
import { followRules } from "./rules/follow-rules";
import { openTurn, type TurnOptions } from "./turn/open-turn";
import { runTurn, type Turn } from "./turn/run-turn";
import { wordDecision } from "./wording/word-decision";

/** rules → find and read → decide → check → record → reply. The reply is null when the turn lost its lease. */
export async function takeTurn(
  visitor: Visitor,
  request: ChatRequest,
  options: TurnOptions = {},
): Promise<ChatResponse> {
  const opened = await openTurn(visitor, request, options);
  if ("reply" in opened) return opened;

  return runTurn(opened, async (turn) => {
    try {
      const outcome = (await followRules(turn)) ?? (await wordDecision(await read(turn), turn));
      return await turn.record(outcome);
    } catch (error) {
      if (turn.signal.aborted) return null;
      log().error({ err: error, conversationId: opened.conversationId }, "a turn failed and was handed off");
      turn.trace({ type: "fallback", cause: "error", detail: error instanceof Error ? error.name : undefined });
      return turn.record(await wordDecision({ kind: "handoff", reason: "error" }, turn));
    }
  });
}

/** Either reader reads and decides. The model's wording has been checked by the time it returns. */
async function read(turn: Turn): Promise<Decision> {
  const findings = await find(turn.question, turn);
  turn.reader = "model";
  const decision = await readWithModel(turn.question, findings, turn);
  if (decision) return decision;
  turn.reader = "built-in";
  return readBuiltIn(turn.question, findings, turn);
}
