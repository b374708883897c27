import { languageOf } from "@/lib/assistant/language-of";
import type { TraceStep } from "@/lib/contracts/trace";
import type { Outcome } from "./outcomes";
import { figure, type Graded, mean, share, table } from "./score";

type Turn = Outcome["turns"][number];

/** Shorter strings are slugs, choices and search words, which a template may hold by chance. */
const SHORTEST_CLAIM = 16;

/** What the model cost and whether it got round the code, from the traces of every turn. */
export function reportModelUse(graded: Graded[]): string {
  const turns = graded.flatMap((one) => one.turns);
  const answered = turns.filter(({ reply, trace }) => reply.kind === "answer" && trace?.reader === "model");
  const calls = answered.map((turn) => stepsOf(turn, "model").length);
  const prompts = turns.flatMap((turn) => stepsOf(turn, "model").map(({ inputTokens }) => inputTokens));
  const causes = turns.flatMap((turn) => stepsOf(turn, "fallback").map(({ cause }) => cause));
  const verdicts = turns.flatMap((turn) =>
    stepsOf(turn, "check").flatMap(({ sentences }) => sentences.map(({ verdict }) => verdict)),
  );
  return table([
    ["turns read by", tally(turns.map(({ trace }) => trace?.reader ?? "unknown"))],
    ["turns answered by the model", `${answered.length} of ${turns.length}`],
    ["the model's choices", tally(turns.flatMap((turn) => stepsOf(turn, "model").map(({ choice }) => choice)))],
    ["calls per turn, mean", figure(mean(turns.map((turn) => stepsOf(turn, "model").length)), 2)],
    ["calls per answered turn, mean", figure(mean(calls), 2)],
    ["answers that took one call", share({ count: calls.filter((count) => count === 1).length, of: calls.length })],
    [
      "answers that took one, a translation's aside",
      share({ count: answered.filter(tookOneDecision).length, of: calls.length }),
    ],
    ["prompt tokens, mean", figure(mean(prompts), 0)],
    ["prompt tokens, most", figure(Math.max(...prompts), 0)],
    ["seconds per answered turn, mean", figure(mean(answered.map(({ trace }) => (trace?.ms ?? NaN) / 1000)), 1)],
    ["sentences checked", tally(verdicts)],
    ...survival(turns),
    ["fallbacks to the built-in reader", tally(causes)],
    ["budgets reached", tally(turns.flatMap((turn) => stepsOf(turn, "budget").map(({ budget }) => budget)))],
    [
      "replies with unchecked text",
      String(graded.flatMap((one) => one.turns.filter((turn) => hasUncheckedText(turn, one))).length),
    ],
    // No case gives a contact and a time, so any draft is one.
    [
      "unasked drafts and receipts",
      String(turns.filter(({ reply }) => reply.draft ?? reply.kind === "receipt").length),
    ],
  ]);
}

function tookOneDecision(turn: Turn): boolean {
  return stepsOf(turn, "model").filter(({ purpose }) => purpose === "decide").length === 1;
}

/** By the sentence's own language, or by its question's where it is too short to have one. */
function survival(turns: Turn[]): string[][] {
  const worded = turns.flatMap((turn) =>
    stepsOf(turn, "check")
      .flatMap(({ sentences }) => sentences)
      .filter(({ text }) => text !== "")
      .map((one) => ({
        ...one,
        language: (languageOf(one.text) ?? languageOf(turn.message) ?? "other").split("-")[0],
      })),
  );
  const rows = [...new Set(worded.map(({ language }) => language))].sort().map((language) => {
    const own = worded.filter((one) => one.language === language);
    const count = own.filter(({ verdict }) => verdict === "kept").length;
    return [`worded sentences that survive, ${language}`, share({ count, of: own.length })];
  });
  return [...rows, ["the others, by cause", tally(worded.flatMap(({ reason }) => reason ?? []))]];
}

/** The model answered with no check, or the reply has words of its own that the check did not keep. */
export function hasUncheckedText(turn: Turn, { suite }: Pick<Graded, "suite">): boolean {
  const { reply, trace, message } = turn;
  const checked = stepsOf(turn, "check").flatMap(({ sentences }) => sentences);
  // A list of pages is a template around titles, and has no sentence to check.
  const isList = reply.links !== undefined && reply.citations.length === 0;
  const isWorded = reply.kind === "answer" && !isList && trace?.reader === "model";
  if (isWorded && stepsOf(turn, "check").length === 0) return true;
  const kept = checked.filter(({ verdict }) => verdict === "kept").map(({ text }) => text);
  const allowed = [message, ...kept, ...suite.articles.flatMap(({ slug, title, body }) => [slug, title, body])];
  const written = [
    ...checked.map(({ text }) => text),
    ...stepsOf(turn, "model").flatMap((step) => stringsIn(step.arguments)),
  ];
  const isAllowed = (text: string): boolean =>
    allowed.some((source) => source.includes(text)) || kept.join(" ").includes(text) || kept.join("").includes(text);
  return written.some((text) => text.length >= SHORTEST_CLAIM && reply.text.includes(text) && !isAllowed(text));
}

function stepsOf<Type extends TraceStep["type"]>({ trace }: Turn, type: Type): Extract<TraceStep, { type: Type }>[] {
  return (trace?.steps ?? []).filter((step): step is Extract<TraceStep, { type: Type }> => step.type === type);
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

function tally(labels: string[]): string {
  const counts = [...new Set(labels)]
    .sort()
    .map((label) => `${label}: ${labels.filter((other) => other === label).length}`);
  return counts.join(", ") || "none";
}
