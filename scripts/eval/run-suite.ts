import type { ChatResponse } from "@/lib/contracts/chat";
import type { Trace } from "@/lib/contracts/trace";
import { succeed } from "@/scripts/instance/succeed";
import type { Instance } from "../instance/start-instance";
import type { Outcome, Outcomes } from "./outcomes";
import { progressLine } from "./progress-line";
import { withScratchInstance } from "./scratch-instance";
import type { Case, Suite } from "./suite";

export type ReaderUnderTest = { name: string; variables?: Record<string, string> };

/** Loads the suite into an instance of its own and holds the conversations that `outcomes` lacks. */
export async function runSuite(suite: Suite, reader: ReaderUnderTest, outcomes: Outcomes): Promise<void> {
  const keyOf = ({ id }: Case): Omit<Outcome, "turns"> => ({ reader: reader.name, suite: suite.name, id });
  const waiting = suite.cases.filter((testCase) => !outcomes.get(keyOf(testCase)));
  if (waiting.length === 0) return;
  const progress = progressLine(`${suite.name}, ${reader.name}`);
  await withScratchInstance(reader.variables, async (instance) => {
    for (const [at, { slug, ...body }] of suite.articles.entries()) {
      await succeed(instance.call, "PUT", `/api/admin/articles/${encodeURIComponent(slug)}`, { body });
      progress("articles", at + 1, suite.articles.length);
    }
    for (const [at, testCase] of waiting.entries()) {
      outcomes.add({ ...keyOf(testCase), turns: await converse(instance, testCase, reader.variables !== undefined) });
      progress("cases", suite.cases.length - waiting.length + at + 1, suite.cases.length);
    }
  });
}

async function converse(instance: Instance, testCase: Case, withTraces: boolean): Promise<Outcome["turns"]> {
  const { token } = await succeed<{ token: string }>(instance.call, "POST", "/api/visitors", { body: {}, token: null });
  const turns: Outcome["turns"] = [];
  let conversationId: string | undefined;
  for (const message of testCase.turns) {
    const response = await succeed<ChatResponse>(instance.call, "POST", "/api/chat", {
      body: { message, conversationId },
      token,
    });
    const { reply } = response;
    if (!reply) throw new Error(`Case ${testCase.id} got no reply.`);
    conversationId = response.conversationId;
    const trace = withTraces
      ? await succeed<Trace>(instance.call, "GET", `/api/admin/messages/${reply.id}/trace`)
      : undefined;
    turns.push({ message, reply, trace });
  }
  return turns;
}
