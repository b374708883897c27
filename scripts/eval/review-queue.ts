import { Command } from "commander";
import { readBuiltIn } from "@/lib/assistant/built-in/built-in-reader";
import { find } from "@/lib/assistant/find";
import type { TurnControl } from "@/lib/assistant/reader";
import { reasonOf } from "@/lib/coaching/review/reason";
import type { Reply } from "@/lib/contracts/chat";
import { SAMPLE_RATE } from "@/lib/contracts/review";
import type { TraceStep } from "@/lib/contracts/trace";
import { indexOf } from "@/lib/search/index-of";
import type { Library } from "@/lib/search/library";
import { libraryOver } from "@/lib/search/library-over";
import { setLocalModels } from "@/lib/search/meaning/local-models";
import { modelsHere } from "@/scripts/instance/models-here";
import { isUseful } from "./figures";
import { progressLine } from "./progress-line";
import { table } from "./score";
import { BY_MEANING } from "./scratch-instance";
import { type Case, readSuites } from "./suite";
import { historyOf, questionOf, toReply } from "./tuning/rehearse";
import { rememberedEncoders } from "./tuning/remembered-encoders";

const KINDS = ["wrong answers", "right answers", "wrong handoffs"] as const;
type Seen = { site: string; kind: (typeof KINDS)[number]; isQueued: boolean };

const program = new Command("npm run eval:review --")
  .description("Counts the built-in reader's replies that reach the review queue with no thumb and no next message.")
  .argument("<folders...>", "each one suite, or a folder of suites")
  .option("--cache <file>", "keeps the local models' results for the next run")
  .parse();
const { cache } = program.opts<{ cache?: string }>();

if (BY_MEANING) setLocalModels(cache ? rememberedEncoders(await modelsHere(), cache) : await modelsHere());
const suites = program.args.flatMap(readSuites);
const seen: Seen[] = [];
for (const { name, articles, cases } of suites) {
  const pages = articles.map((one) => ({ ...one, url: one.path && `https://site.example${one.path}` }));
  const library = libraryOver(indexOf(pages));
  const progress = progressLine(name);
  for (const [at, testCase] of cases.entries()) {
    const { reply, steps } = await replyTo(testCase, library);
    const kind = kindOf(testCase, reply);
    if (kind) seen.push({ site: name, kind, isQueued: (await reasonOf(reply, steps)) !== null });
    progress("cases", at + 1, cases.length);
  }
}
const rows = suites.map(({ name }) => [name, ...sharesOf(seen.filter(({ site }) => site === name))]);
console.log(
  `By ${BY_MEANING ? "meaning" : "words"}. In brackets, with the ${SAMPLE_RATE} of the rest that is drawn at random.\n`,
);
console.log(table([["site", ...KINDS], ...rows, ["pooled", ...sharesOf(seen)]]));

async function replyTo({ turns }: Case, library: Library): Promise<{ reply: Reply; steps: TraceStep[] }> {
  const question = questionOf(library, turns.at(-1)!, await historyOf(library, turns.slice(0, -1)));
  const steps: TraceStep[] = [];
  const turn: TurnControl = {
    trace: (step) => void steps.push(step),
    progress() {},
    async checkCurrent() {},
    signal: new AbortController().signal,
  };
  const decision = await readBuiltIn(question, await find(question, turn), turn);
  const handoff = decision.kind === "answer" ? decision.rest : decision;
  steps.push({
    type: "decision",
    kind: decision.kind,
    reason: handoff?.kind === "handoff" ? handoff.reason : undefined,
  });
  return { reply: toReply(decision), steps };
}

/** Answers are those that precision counts, and wrong handoffs those that over-handed counts. */
function kindOf(testCase: Case, reply: Reply): Seen["kind"] | undefined {
  if (reply.kind === "handoff" && testCase.expect === "answer") return "wrong handoffs";
  if (reply.kind !== "answer" || (testCase.expect === "handoff" && reply.also === "handoff")) return undefined;
  return isUseful(testCase, reply) ? "right answers" : "wrong answers";
}

function sharesOf(all: Seen[]): string[] {
  return KINDS.map((kind) => {
    const replies = all.filter((one) => one.kind === kind);
    const queued = replies.filter(({ isQueued }) => isQueued).length;
    const drawn = kind === "wrong handoffs" ? 0 : SAMPLE_RATE * (replies.length - queued);
    return replies.length === 0
      ? "-"
      : `${queued}/${replies.length} (${((queued + drawn) / replies.length).toFixed(3)})`;
  });
}
