import { FIGURE_NAMES, isUseful, reachesStaff, shareOf } from "./figures";
import { bySuite, type Graded, lastReply, share, table } from "./score";

export function reportFigures(graded: Graded[]): string {
  const row = (name: string, cases: Graded[]): string[] => [
    name,
    ...FIGURE_NAMES.map((figure) => share(shareOf(figure, cases))),
  ];
  return table([
    ["site", ...FIGURE_NAMES],
    ...bySuite(graded).map(([name, cases]) => row(name, cases)),
    row("pooled", graded),
  ]);
}

/** Answers come first: a wrong answer is worse than a stop. */
export function reportWrong(graded: Graded[]): string {
  const wrong = graded.filter(isWrong);
  const isAnswer = (one: Graded): boolean => lastReply(one).kind === "answer";
  return [...wrong.filter(isAnswer), ...wrong.filter((one) => !isAnswer(one))].map(describe).join("\n\n");
}

function isWrong(one: Graded): boolean {
  const reply = lastReply(one);
  if (one.testCase.expect === "handoff") return !reachesStaff(reply);
  return one.testCase.expect === "stop" ? reply.kind === "answer" : !isUseful(one.testCase, reply);
}

function describe(one: Graded): string {
  const { id, turns, expect, articles, answers } = one.testCase;
  const { kind, text, citations, links = [] } = lastReply(one);
  return [
    `${id}: expected ${expect}, got ${kind}`,
    `  asked   ${turns.join(" → ")}`,
    ...(articles.length > 0 ? [`  wanted  ${articles.join(", ")}: ${answers.join(" | ")}`] : []),
    `  reply   ${text.replace(/\n+/g, " ⏎ ")}`,
    ...citations.map(({ slug, quote }) => `  quote   ${slug}: ${quote.replace(/\n+/g, " ⏎ ")}`),
    ...(links.length > 0 ? [`  links   ${links.map(({ slug }) => slug).join(", ")}`] : []),
  ].join("\n");
}
