import { answerFrom } from "@/lib/assistant/built-in/answer-from";
import type { Passage } from "@/lib/search/library";
import { judge } from "@/lib/search/ranking/judge";
import { withWordRank } from "@/lib/search/ranking/weigh-meaning";
import { WEIGHTS } from "@/lib/search/ranking/weights";
import { holdsAnswer, isUseful } from "../figures";
import { isRight } from "../score";
import type { Case } from "../suite";
import { SIGNS } from "./evidence-signs";
import { type Example, fitWeights } from "./regression";
import { toReply } from "./rehearse";
import { isFirm, type Rehearsed, type Site } from "./sites";

type ToExample = (rehearsed: Rehearsed, site: Site) => (Omit<Example, "weight"> & { weight?: number }) | undefined;

/** Off-topic cases are few. This makes a nearness of one half about even odds. */
const OFF_TOPIC = 8;
const PENALTY = 0.002;
/** What any other suite counts for beside a firm's site. */
const OTHER_SUITE = 0.5;
/** The same for a site of a page or two, which is only there to show how such a site differs. */
const BEGINNING = 0.25;

/** Replaces one mode's weights in this process. Those of "meaning" rest on those of "words". */
export function fit(by: keyof typeof WEIGHTS, sites: Site[]): void {
  const fitted = (toExample: ToExample, signs: Record<string, number>): Record<string, number> =>
    fitWeights(examplesOf(sites, toExample), signs, PENALTY);
  WEIGHTS[by].rank = fitted(rankExample, SIGNS[by].rank);
  WEIGHTS[by].answer = fitted(answerExample, SIGNS[by].answer);
  WEIGHTS[by].subject = fitted(subjectExample, SIGNS[by].subject);
}

function examplesOf(sites: Site[], toExample: ToExample): Example[] {
  return sites.flatMap((site) => {
    const cases = site.cases.filter((one) => one.gathered !== undefined);
    const weight =
      ((isFirm(site.suite) ? 1 : OTHER_SUITE) * (site.suite.articles.length <= 2 ? BEGINNING : 1)) / cases.length;
    return cases.flatMap((one) => {
      const example = toExample(one, site);
      return example ? { ...example, weight: weight * (example.weight ?? 1) } : [];
    });
  });
}

function rankExample({ testCase, gathered }: Rehearsed): ReturnType<ToExample> {
  const candidates = withWordRank(gathered.candidates);
  const onPage = candidates.map(({ passage }) => testCase.articles.includes(passage.article.card.slug));
  const withSpan = candidates.map(({ passage }, at) => onPage[at]! && holdsSpan(testCase, passage));
  if (testCase.expect !== "answer" || !onPage.includes(true)) return undefined;
  return { options: candidates.map(({ evidence }) => evidence), right: withSpan.includes(true) ? withSpan : onPage };
}

/** Right as its own suite would score the answer. */
function answerExample({ testCase, question, gathered }: Rehearsed, { suite }: Site): ReturnType<ToExample> {
  const { findings, evidence } = judge(gathered);
  if (findings.found.length === 0) return undefined;
  const reply = toReply(answerFrom(findings.found, question.locale));
  const right = testCase.expect === "answer" && (isFirm(suite) ? isUseful : isRight)(testCase, reply);
  return { options: [evidence, {}], right: [right, !right] };
}

function subjectExample({ testCase, gathered }: Rehearsed): ReturnType<ToExample> {
  const isOffTopic = testCase.kind === "off-topic";
  if (gathered.candidates.length === 0 || (testCase.expect !== "answer" && !isOffTopic)) return undefined;
  return {
    options: [judge(gathered).evidence, {}],
    right: [!isOffTopic, isOffTopic],
    weight: isOffTopic ? OFF_TOPIC : 1,
  };
}

function holdsSpan(testCase: Case, { article, headings, sentences }: Passage): boolean {
  return holdsAnswer(testCase, headings.join() + article.body.slice(sentences[0]!.start, sentences.at(-1)!.end));
}
