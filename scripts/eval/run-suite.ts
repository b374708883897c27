import type { ChatResponse } from "@/lib/contracts/chat";
import type { Trace } from "@/lib/contracts/trace";
import { type Instance, startInstance } from "../instance/start-instance";
import type { Outcome, Outcomes } from "./outcomes";
import type { Case, Suite } from "./suite";

export type ReaderUnderTest = { name: string; variables?: Record<string, string> };

/** A local model on a small machine is slow, and a budget that ended its turns would be measured in its place. */
const MODEL_SETTINGS = { budgets: { seconds: 280, dayTokens: 1_000_000_000 } };

/** Loads the suite into an instance of its own and holds the conversations that `outcomes` lacks. */
export async function runSuite(suite: Suite, reader: ReaderUnderTest, outcomes: Outcomes): Promise<void> {
  const keyOf = ({ id }: Case): Omit<Outcome, "turns"> => ({ reader: reader.name, suite: suite.name, id });
  const waiting = suite.cases.filter((testCase) => !outcomes.get(keyOf(testCase)));
  if (waiting.length === 0) return;
  const progress = progressLine(`${suite.name}, ${reader.name}`);
  const instance = await startInstance({ SAMPLE_SITE: "off", ...reader.variables });
  try {
    if (reader.variables) await succeed(instance, "PATCH", "/api/admin/settings", { body: MODEL_SETTINGS });
    for (const [at, { slug, ...body }] of suite.articles.entries()) {
      await succeed(instance, "PUT", `/api/admin/articles/${encodeURIComponent(slug)}`, { body });
      progress("articles", at + 1, suite.articles.length);
    }
    for (const [at, testCase] of waiting.entries()) {
      outcomes.add({ ...keyOf(testCase), turns: await converse(instance, testCase, reader.variables !== undefined) });
      progress("cases", suite.cases.length - waiting.length + at + 1, suite.cases.length);
    }
  } finally {
    await instance.stop();
  }
}

async function converse(instance: Instance, testCase: Case, withTraces: boolean): Promise<Outcome["turns"]> {
  const { token } = await succeed<{ token: string }>(instance, "POST", "/api/visitors", { body: {}, token: null });
  const turns: Outcome["turns"] = [];
  let conversationId: string | undefined;
  for (const message of testCase.turns) {
    const response = await succeed<ChatResponse>(instance, "POST", "/api/chat", {
      body: { message, conversationId },
      token,
    });
    const { reply } = response;
    if (!reply) throw new Error(`Case ${testCase.id} got no reply.`);
    conversationId = response.conversationId;
    const trace = withTraces
      ? await succeed<Trace>(instance, "GET", `/api/admin/messages/${reply.id}/trace`)
      : undefined;
    turns.push({ message, reply, trace });
  }
  return turns;
}

async function succeed<Body>(instance: Instance, ...request: Parameters<Instance["call"]>): Promise<Body> {
  const { status, body } = await instance.call<Body>(...request);
  if (status >= 300) throw new Error(`${request[0]} ${request[1]} answered ${status}: ${JSON.stringify(body)}`);
  return body;
}

/** One line that is rewritten on a terminal; in a log, a line every ten seconds. */
function progressLine(label: string): (what: string, done: number, total: number) => void {
  let shownAt = Date.now();
  return (what, done, total) => {
    const line = `${label}: ${done}/${total} ${what}`;
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}${done === total ? "\n" : ""}`);
    else if (done === total || Date.now() - shownAt > 10_000) {
      console.error(line);
      shownAt = Date.now();
    }
  };
}
