import { toSought } from "@/lib/assistant/find";
import type { Question } from "@/lib/assistant/reader";
import { indexOf } from "@/lib/search/index-of";
import { libraryOver } from "@/lib/search/library-over";
import type { Encoders } from "@/lib/search/meaning/encoders";
import { setLocalModels } from "@/lib/search/meaning/local-models";
import { gather, type Gathered } from "@/lib/search/ranking/gather";
import { progressLine } from "../progress-line";
import type { Case, Suite } from "../suite";
import { historyOf, questionOf } from "./rehearse";

export type Rehearsed = { testCase: Case; question: Question; gathered: Gathered };

export type Site = {
  suite: Suite;
  cases: (Rehearsed | { testCase: Case; question: Question; gathered?: undefined })[];
};

/** A firm's site has pages with addresses, and its visitors ask in their own words. */
export function isFirm({ articles }: Suite): boolean {
  return articles.some(({ path }) => path !== undefined);
}

/** With `models`, by meaning. Earlier turns are then still read by words where they are many, to save hours. */
export async function rehearseSite(suite: Suite, models?: Encoders): Promise<Site> {
  const index = indexOf(suite.articles.map((one) => ({ ...one, url: one.path && `https://site.example${one.path}` })));
  const library = libraryOver(index);
  const progress = progressLine(suite.name);
  const cases: Site["cases"] = [];
  for (const testCase of suite.cases) {
    setLocalModels(isFirm(suite) ? models : undefined);
    const question = questionOf(library, testCase.turns.at(-1)!, await historyOf(library, testCase.turns.slice(0, -1)));
    setLocalModels(models);
    const gathered = testCase.expect === "handoff" ? undefined : await gather(index, toSought(question));
    cases.push({ testCase, question, gathered });
    if (models) progress("cases", cases.length, suite.cases.length);
  }
  return { suite, cases };
}

/** A site that is just being written: a page or two, and the questions that those answer or that nothing does. */
export function beginningOf(suite: Suite, pages: number): Suite {
  const asked = ({ slug }: Suite["articles"][number]): number =>
    suite.cases.filter(({ articles }) => articles.includes(slug)).length;
  const articles = suite.articles.toSorted((one, other) => asked(other) - asked(one)).slice(0, pages);
  const answerable = suite.cases.filter((one) => articles.some(({ slug }) => one.articles.includes(slug)));
  const stops = suite.cases.filter(({ expect }) => expect === "stop").slice(0, answerable.length);
  const cases = [...answerable, ...stops].filter(({ turns }) => turns.length === 1);
  return { name: suite.name, articles, cases };
}
