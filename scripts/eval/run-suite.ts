import type { ChatResponse } from "@/lib/contracts/chat";
import type { Trace } from "@/lib/contracts/trace";
import { succeed } from "@/scripts/instance/succeed";
import type { Call, Instance } from "../instance/start-instance";
import { dataDirOf, loadSuite } from "./load-suite";
import type { Outcome, Outcomes } from "./outcomes";
import { progressLine } from "./progress-line";
import { withScratchInstance } from "./scratch-instance";
import type { StoredReplies } from "./stored-replies";
import type { Case, Suite } from "./suite";

export type ReaderUnderTest = { name: string; variables?: Record<string, string>; stored?: StoredReplies };

/**
 * Loads the suite into an instance of its own and holds the conversations that `outcomes` lacks. Returns the requests
 * that have no stored reply: their cases get no outcome.
 */
export async function runSuite(
  suite: Suite,
  reader: ReaderUnderTest,
  outcomes: Outcomes,
  dataFolder?: string,
): Promise<string[]> {
  const keyOf = ({ id }: Case): Omit<Outcome, "turns"> => ({ reader: reader.name, suite: suite.name, id });
  const left = suite.cases.filter((testCase) => !outcomes.get(keyOf(testCase)));
  if (left.length === 0) return [];
  const progress = progressLine(`${suite.name}, ${reader.name}`);
  const work = async (instance: Instance): Promise<string[]> => {
    await loadSuite(suite, instance, progress);
    const lacking = new Set<string>();
    for (const [at, testCase] of left.entries()) {
      reader.stored?.beginCase(suite.name);
      const turns = await converse(instance.call, testCase, reader);
      const request = reader.stored?.lacking();
      if (request) lacking.add(request);
      else outcomes.add({ ...keyOf(testCase), turns });
      progress("cases", suite.cases.length - left.length + at + 1, suite.cases.length);
    }
    return [...lacking];
  };
  return withScratchInstance(reader.variables, work, dataFolder && dataDirOf(suite, dataFolder));
}

async function converse(call: Call, testCase: Case, reader: ReaderUnderTest): Promise<Outcome["turns"]> {
  const { token } = await succeed<{ token: string }>(call, "POST", "/api/visitors", { body: {}, token: null });
  const turns: Outcome["turns"] = [];
  let conversationId: string | undefined;
  for (const message of testCase.turns) {
    const response = await succeed<ChatResponse>(call, "POST", "/api/chat", {
      body: { message, conversationId },
      token,
    });
    const { reply } = response;
    if (!reply) throw new Error(`Case ${testCase.id} got no reply.`);
    if (reader.stored?.lacking()) break;
    conversationId = response.conversationId;
    const trace = reader.variables && (await succeed<Trace>(call, "GET", `/api/admin/messages/${reply.id}/trace`));
    turns.push({ message, reply, trace });
  }
  return turns;
}
