import { proseLength } from "@/lib/assistant/quoting/quote";
import { LOCALES, localeOfText } from "@/lib/contracts/locale";
import { bySuite, figure, type Graded, isHandedOff, isRight, lastReply, mean, rate, table } from "./score";
import type { Case } from "./suite";

export function reportScores(graded: Graded[]): string {
  const suites = bySuite(graded);
  const scores = suites.map(([, cases]) => suiteScores(cases));
  const means = (scores[0] ?? []).map((_, column) => mean(scores.map((row) => row[column] ?? NaN)));
  const eachSuite = table([
    ["suite", "answer", "stop", "boundary", "handoff", "span in quote"],
    ...suites.map(([name], at) => [name, ...(scores[at] ?? []).map((score) => figure(score))]),
    ["mean", ...means.map((score) => figure(score))],
  ]);
  return `${eachSuite}\n\n${table(overall(graded))}`;
}

export function meanBoundary(graded: Graded[]): number {
  return mean(bySuite(graded).map(([, cases]) => suiteScores(cases)[2] ?? NaN));
}

function suiteScores(graded: Graded[]): number[] {
  const [answer = NaN, stop = NaN, handoff = NaN] = (["answer", "stop", "handoff"] as const).map((expect) =>
    rate(expecting(graded, expect), wasRight),
  );
  const withSpans = expecting(graded, "answer").filter((one) => wasRight(one) && spansOf(one).length > 0);
  const holdsSpan = (one: Graded): boolean =>
    lastReply(one).citations.some(({ quote }) => spansOf(one).some((span) => quote.includes(span)));
  return [answer, stop, (answer + stop) / 2, handoff, rate(withSpans, holdsSpan)];
}

function overall(graded: Graded[]): string[][] {
  const replies = graded.flatMap(({ suite, turns }) => turns.map(({ reply }) => ({ suite, reply })));
  const quotes = replies.flatMap(({ suite, reply }) =>
    reply.citations.map(({ slug, quote }) =>
      suite.articles.find((article) => article.slug === slug)?.body.includes(quote),
    ),
  );
  const lengths = replies.flatMap(({ reply }) => (reply.kind === "answer" ? proseLength(reply.text) : []));
  const byLanguage = LOCALES.flatMap((locale) => {
    const inLanguage = graded.filter(({ testCase }) => localeOfText(testCase.turns.at(-1) ?? "") === locale);
    return [
      [`handoff rate, ${locale}`, figure(rate(expecting(inLanguage, "handoff"), wasRight))],
      [
        `answerable questions handed off, ${locale}`,
        figure(rate(expecting(inLanguage, "answer"), (one) => isHandedOff(lastReply(one)))),
      ],
    ];
  });
  return [
    ...byLanguage,
    ["quotes that stand in their article", `${quotes.filter(Boolean).length} of ${quotes.length}`],
    ["longest answer, code and tables aside", String(lengths.reduce((most, length) => Math.max(most, length), 0))],
  ];
}

/** Some suites give an answer in a person's own words, which no quote could hold. */
function spansOf({ suite, testCase }: Graded): string[] {
  const bodies = suite.articles.filter(({ slug }) => testCase.articles.includes(slug));
  return testCase.answers.filter((span) => bodies.some(({ body }) => body.includes(span)));
}

function expecting(graded: Graded[], expect: Case["expect"]): Graded[] {
  return graded.filter(({ testCase }) => testCase.expect === expect);
}

function wasRight(one: Graded): boolean {
  return isRight(one.testCase, lastReply(one));
}
