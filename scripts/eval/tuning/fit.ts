import { judge } from "@/lib/assistant/built-in/judge";
import type { Candidate } from "@/lib/assistant/built-in/rank-candidates";
import { WEIGHTS } from "@/lib/assistant/built-in/weights";
import { resolveQuestion } from "@/lib/assistant/understand-question";
import type { Library } from "@/lib/search/library";
import type { Case } from "../suite";
import { type Example, fitWeights } from "./regression";
import { rehearse } from "./rehearse";

export type Site = { name: string; library: Library; cases: Case[] };

const FOR =
  "inSentence nearby inPassage inArticle inTitle inHeading titleAsked sentenceAsked titleIsQuestion headingIsQuestion aspectHeaded repeated topicFound inOrder weightFound foundBeyondTitle aspectFound contextFound named lastRead followsUp opening lead foundOnSmallSite";
const AGAINST =
  "weightMissing restMissing nameMissing thingMissing wordElsewhere wordMissing lastWordMissing missingOnSmallSite unconfirmed numberMissing aspectMissing subjectMissing shapeMissing denialMissing namesAnother otherLanguage code";
const SIGNS = Object.fromEntries([
  ...FOR.split(" ").map((name) => [name, 1]),
  ...AGAINST.split(" ").map((name) => [name, -1]),
  ["bias", 0],
  ["length", 0],
  ["chinese", 0],
]) as Record<string, number>;

/** Keeps a handful of cases from counting as much as hundreds. */
const FEW = 30;
const PENALTY = 0.001;

/** Replaces the weights in this process. Each site counts the same, and so do its answers and its stops. */
export function fit(sites: Site[]): void {
  WEIGHTS.rank = fitWeights(examplesOf(sites, rankExample), SIGNS, PENALTY);
  WEIGHTS.answer = fitWeights(examplesOf(sites, answerExample), SIGNS, PENALTY);
}

type Judged = ReturnType<typeof judge>;
type ToExample = (testCase: Case, judgement: Judged) => Omit<Example, "weight"> | undefined;

function examplesOf(sites: Site[], toExample: ToExample): Example[] {
  return sites.flatMap(({ library, cases }) =>
    cases.flatMap((testCase) => {
      const question = rehearse(library, testCase.turns);
      const example = toExample(testCase, judge(question, resolveQuestion(question)));
      return example
        ? { ...example, weight: 1 / (FEW + cases.filter(({ expect }) => expect === testCase.expect).length) }
        : [];
    }),
  );
}

function rankExample(testCase: Case, { candidates }: Judged): ReturnType<ToExample> {
  const inArticle = candidates.map((candidate) => isCited(testCase, candidate));
  const withSpan = candidates.map((candidate, at) => inArticle[at]! && holdsSpan(testCase, candidate));
  if (!inArticle.includes(true)) return undefined;
  return { options: candidates.map(({ features }) => features), right: withSpan.includes(true) ? withSpan : inArticle };
}

/** A question that would be answered from the wrong article teaches neither to answer nor to stop. */
function answerExample(testCase: Case, { candidates, evidence }: Judged): ReturnType<ToExample> {
  const isAnswerable = testCase.expect === "answer";
  if (!candidates[0] || (isAnswerable && !candidates.slice(0, 2).some((one) => isCited(testCase, one))))
    return undefined;
  return { options: [evidence, {}], right: [isAnswerable, !isAnswerable] };
}

function isCited({ articles }: Case, { match }: Candidate): boolean {
  return articles.includes(match.passage.article.card.slug);
}

function holdsSpan({ answers }: Case, { match: { passage } }: Candidate): boolean {
  const text = passage.article.body.slice(passage.sentences[0]?.start, passage.sentences.at(-1)?.end);
  return answers.some((span) => text.includes(span));
}
