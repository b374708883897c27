import { describe, expect, test } from "vitest";
import { libraryOf } from "@/lib/search/library-of";
import { DEFAULT_SETTINGS } from "@/lib/settings/default-settings";
import type { HistoryEntry, Question, TurnControl } from "../reader";
import { LookUp } from "./look-up";
import { preparePrompt } from "./prompt";
import { proposedSentences } from "./proposed-sentences";
import { readChoice } from "./provider/read-choice";
import { sizeOf } from "./provider/request";

const turn = { trace() {}, progress() {} } as unknown as TurnControl;

describe.each([
  ["en", "Delivery to region 7 takes a week and costs £12. ", "How long does delivery take? "],
  ["zh", "配送到第7区需要一周，运费为12元。", "配送需要多久？"],
] as const)("the prompt, %s", (locale, sentence, message) => {
  test.each([20, 10_000])("stays under 3,000 tokens with %i articles, long messages and many steps", async (size) => {
    const articles = Array.from({ length: size }, (_, at) => ({
      slug: `article-${at}`,
      title: `${sentence} ${at}`,
      summary: sentence.repeat(5),
      body: sentence.repeat(at < 20 ? 60 : 1),
    }));
    const siteFacts = Array.from({ length: 200 }, (_, at) => ({ label: `${message}${at}`, value: sentence.repeat(3) }));
    const long = message.repeat(4_000 / message.length);
    const history = Array.from({ length: 50 }, (): HistoryEntry => ({ role: "staff", text: long }));
    const question = {
      message: long,
      history,
      locale,
      settings: { ...DEFAULT_SETTINGS, siteFacts },
      library: libraryOf(articles),
    } as Question;

    const prompt = preparePrompt(question);
    const lookUp = new LookUp(
      question,
      await question.library.find({ ...question, earlier: [], pageUrl: null }),
      turn,
      prompt.sentenceTokens,
    );
    lookUp.readBest();
    for (const article of lookUp.articles.slice(0, 5)) {
      const request = prompt.request(lookUp, Array(12).fill(message.repeat(3)));
      expect(sizeOf(request)).toBeLessThan(2_800);
      expect(request.prompt).toContain(`] ${sentence.trim()}`);
      lookUp.readArticle(article);
    }
  });
});

test.each([
  '{"tool":"answer","sentences":[{"cites":[2],"text":"Open daily."}]}',
  'Here you are:\n```json\n{"name":"answer","arguments":{"sentences":[{"cites":["2"],"text":"Open daily."}]}}\n```',
  '<tool_call>{"name":"answer","arguments":"{\\"sentences\\":[{\\"cites\\":2,\\"text\\":\\"Open daily.\\"}]}"}</tool_call>',
  '{"answer":{"sentences":"[{\\"cites\\":[2],\\"text\\":\\"Open daily.\\"}]"}}',
  '{"answer":"Open daily.","sources":[2]}',
  '<think>Maybe {"tool":"stop"} or [9].</think>Open daily [2].',
  "It could be [9].</think>\nOpen daily.【2】",
])("an answer is found in %s", (text) => {
  const choice = readChoice({ text, calls: [], reasoning: "", isCutOff: false }, ["answer", "stop"]);
  expect(["answer", "prose"]).toContain(choice?.tool);
  expect(proposedSentences(choice!.input)).toEqual([{ text: "Open daily.", cites: [2] }]);
});

test("in prose, a citation covers only what comes before it", () => {
  expect(proposedSentences({ text: "Open daily [1][2]. Dogs are welcome. [3] You are booked!" })).toEqual([
    { text: "Open daily.", cites: [1, 2] },
    { text: "Dogs are welcome.", cites: [3] },
    { text: "You are booked!", cites: [] },
  ]);
});
