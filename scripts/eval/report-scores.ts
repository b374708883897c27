import { proseLength } from "@/lib/assistant/quoting/quote";
import type { Reply } from "@/lib/contracts/chat";
import { LOCALES, localeOfText } from "@/lib/i18n/locale";
import { figure, type Graded, isHandedOff, isRight, mean, rate, table } from "./score";
import type { Case } from "./suite";

export function reportScores(graded: Graded[]): string {
  const suites = [...new Set(graded.map(({ suite }) => suite))];
  const scores = suites.map((suite) => suiteScores(graded.filter((one) => one.suite === suite)));
  const means = (scores[0] ?? []).map((_, column) => mean(scores.map((row) => row[column] ?? NaN)));
  const bySuite = table([
    ["suite", "answer", "stop", "boundary", "handoff", "span in quote"],
    ...suites.map(({ name }, at) => [name, ...(scores[at] ?? []).map((score) => figure(score))]),
    ["mean", ...means.map((score) => figure(score))],
  ]);
  return `${bySuite}\n\n${table(overall(graded))}`;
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

function lastReply({ turns }: Graded): Reply {
  return turns.at(-1)!.reply;
}
