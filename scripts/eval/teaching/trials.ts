import { z } from "zod";
import { toSought } from "@/lib/assistant/find";
import type { LessonKind } from "@/lib/contracts/teaching";
import type { Findings, Library } from "@/lib/search/library";
import { libraryOf } from "@/lib/search/library-of";
import type { Encoders } from "@/lib/search/meaning/encoders";
import { setLocalModels } from "@/lib/search/meaning/local-models";
import { tieTo } from "@/lib/teaching/follow-passage";
import { meaningOf } from "@/lib/teaching/matching/compare-meaning";
import { embedLessons } from "@/lib/teaching/matching/lesson-vectors";
import { type Weighed, weighLessons } from "@/lib/teaching/matching/weigh-lessons";
import type { LessonRow } from "@/lib/teaching/standing-of-lesson";
import { type Taught, toTaught } from "@/lib/teaching/taught";
import { holdsAnswer } from "../figures";
import { type Case, readLines, type Suite } from "../suite";
import { questionOf } from "../tuning/rehearse";
import { readWordings, rightPassage } from "./wordings";

/** One message put to some lessons. `role` is what the message is to them. */
export type Trial = {
  kind: LessonKind;
  role: "wording" | "neighbour" | "other";
  options: (Weighed & { isRight: boolean })[];
};

type Asked = { text: string; role: Trial["role"]; isRight(lesson: Taught): boolean };

const FOLDER = "scripts/eval/teaching";
const WORDINGS = readWordings(`${FOLDER}/tuning-wordings.jsonl`);
const TOPICS = readLines(
  `${FOLDER}/tuning-topics.jsonl`,
  z.object({ site: z.string(), examples: z.array(z.string()), messages: z.array(z.string()) }),
);
const PATIENCE_MS = 600_000;

/** Teaches half of a site's questions at a time, and asks them in other words, their neighbours, and all the rest. */
export async function trialsOn(suite: Suite, models?: Encoders): Promise<Trial[]> {
  // The reranker only orders what is found, and a lesson is weighed against all of that.
  setLocalModels(models && { ...models, rerank: async (_, texts) => texts.map(() => 0) });
  const library = libraryOf(suite.articles);
  const cases = suite.cases.filter(({ turns }) => turns.length === 1);
  const findings = new Map<string, Findings>();
  const trials: Trial[] = [];

  async function ask(lessons: Taught[], messages: Asked[], hidden: Taught[] = []): Promise<void> {
    await embedLessons(lessons, PATIENCE_MS);
    for (const { text, role, isRight } of messages) {
      if (!findings.has(text)) findings.set(text, await library.find(toSought(questionOf(library, text, []))));
      const all = findings.get(text)!;
      const found = all.found.filter(({ passage }) => !hidden.some(({ tied }) => tied!.passages.includes(passage)));
      const asked = models && (await meaningOf(all.query, models));
      const { kind } = lessons[0]!;
      const options = weighLessons(lessons, { ...all, found }, asked).filter(
        (one) => kind === "topic" || !one.namesAnother,
      );
      trials.push({
        kind,
        role,
        options: options.map((one) => ({ ...one, isRight: isRight(one.lesson) })),
      });
    }
  }

  const taught = cases.flatMap((testCase) => {
    const more = WORDINGS.find(({ id }) => id === testCase.id);
    const passage = more && rightPassage(testCase, library);
    if (!passage) return [];
    const tie = { slug: passage.slug, ...tieTo(library.read(passage.slug)!, passage.quote) };
    return { testCase, ...more, lesson: lessonOf("answer", testCase.id, testCase.turns, library, tie) };
  });
  for (const half of [0, 1].map((side) => taught.filter((_, at) => at % 2 === side))) {
    const tied = half.map(({ lesson }) => lesson);
    const answers = (testCase: Case) => (lesson: Taught) =>
      testCase.expect === "answer" && holdsAnswer(testCase, tied.find(({ id }) => id === lesson.id)!.tied!.tie.quote);
    const messages = [
      ...half.flatMap(({ testCase, wordings, neighbour }): Asked[] => [
        ...wordings.map((text): Asked => ({ text, role: "wording", isRight: answers(testCase) })),
        { text: neighbour!, role: "neighbour", isRight: () => false },
      ]),
      ...cases
        .filter((one) => !half.some(({ testCase }) => testCase === one))
        .map((one): Asked => ({ text: one.turns[0]!, role: "other", isRight: answers(one) })),
    ];
    const again = (kind: LessonKind, withText: boolean): Taught[] =>
      tied.map(({ id, wordings, tied }) =>
        lessonOf(kind, id, [wordings[0]!.text], library, { text: withText ? tied!.tie.quote : null }),
      );
    await ask(tied, messages);
    // As if the site had not written them, and the owner had.
    await ask(again("answer", true), messages, tied);
    await ask(
      again("block", false),
      messages,
      tied.filter((_, at) => at % 2 === 0),
    );
  }

  const topics = TOPICS.filter(({ site }) => site === suite.name);
  for (const count of [1, 2, 3]) {
    const lessons = topics.map(({ examples }, at) => lessonOf("topic", `${at}`, examples.slice(0, count), library));
    await ask(lessons, [
      ...topics.flatMap(({ messages }, at) =>
        messages.map((text): Asked => ({ text, role: "wording", isRight: ({ id }) => id === `${at}` })),
      ),
      ...cases
        .filter(({ expect }) => expect !== "handoff")
        .map(({ turns }): Asked => ({ text: turns[0]!, role: "other", isRight: () => false })),
    ]);
  }
  return trials;
}

function lessonOf(kind: LessonKind, id: string, questions: string[], library: Library, columns = {}): Taught {
  const wordings = questions.map((text) => ({ text }));
  return toTaught(
    { id, kind, title: "", slug: null, quote: null, text: null, wordings, ...columns } as LessonRow,
    library,
  );
}
