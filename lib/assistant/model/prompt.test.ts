import { describe, expect, test } from "vitest";
import { libraryOf } from "@/lib/search/library-of";
import { DEFAULT_SETTINGS } from "@/lib/settings/default-settings";
import { find } from "../find";
import type { HistoryEntry, Question, TurnControl } from "../reader";
import { LookUp } from "./look-up";
import { preparePrompt } from "./prompt";
import { proposedSentences } from "./proposed-sentences";
import { readChoice } from "./provider/read-choice";
import { sizeOf } from "./provider/request";

const turn = { trace() {}, progress() {} } as unknown as TurnControl;

const DIARY = {
  slug: "diary",
  title: "Diary",
  url: "https://shop.example/blog/diary",
  body: paragraphs(2_000, "Rain fell"),
};

function paragraphs(count: number, words: string) {
  return Array.from({ length: count }, (_, at) => `${words} on day ${at}, as the gardener wrote in the log.`).join(
    "\n\n",
  );
}

async function prepare(articles: Parameters<typeof libraryOf>[0], message: string, more: object = {}) {
  const question = {
    message,
    history: [],
    locale: "en",
    settings: DEFAULT_SETTINGS,
    library: libraryOf(articles),
    conversation: { pageUrl: null },
    ...more,
  } as unknown as Question;
  const lookUp = new LookUp(question, await find(question, turn), turn);
  const request = preparePrompt(question, lookUp);
  const text = () => Object.values({ ...request([]), tools: "" }).join("\n");
  return { lookUp, request, text };
}

describe.each([
  ["en", "Delivery to region 7 takes a week and costs £12. ", "How long does delivery take? "],
  ["zh", "配送到第7区需要一周，运费为12元。", "配送需要多久？"],
] as const)("the prompt, %s", (locale, sentence, message) => {
  test.each([1, 2, 3, 20, 3_000])(
    "stays under 6,000 tokens with %i articles, long messages and many steps",
    async (size) => {
      const articles = Array.from({ length: size }, (_, at) => ({
        slug: `article-${at}`,
        title: `${sentence} ${at}`,
        summary: sentence,
        body: Array.from({ length: at < 20 ? 40 : 1 }, (_, line) => `${at}-${line} ${sentence}`).join("\n\n"),
      }));
      const siteFacts = Array.from({ length: size < 20 ? 0 : 200 }, (_, at) => ({
        label: `${message}${at}`,
        value: sentence.repeat(3),
      }));
      const long = message.repeat(4_000 / message.length);
      const history = Array.from({ length: 50 }, (): HistoryEntry => ({ role: "staff", text: long }));
      const { lookUp, request } = await prepare(articles, long, {
        history,
        locale,
        settings: { ...DEFAULT_SETTINGS, siteFacts },
      });
      for (const article of lookUp.cards.slice(0, 5)) {
        const sent = request(Array(12).fill(message.repeat(3)));
        expect(sizeOf(sent)).toBeLessThan(5_850);
        expect(sent.instructions + sent.prompt).toContain(sentence.trim());
        lookUp.read(article);
      }
    },
  );
});

describe("the model is shown", () => {
  test("a row under its table's header, and a heading with a number", async () => {
    const rows = Array.from({ length: 400 }, (_, at) => `| Room ${at} | ${at} |`).join("\n");
    const body = `## Hire\n\n| Room | Seats |\n| --- | --- |\n${rows}\n| Loft | 12 |`;
    const { text } = await prepare([DIARY, { slug: "rooms", title: "Rooms", body }], "How big is the loft?");
    expect(text()).toMatch(/\[\d+\] ## Hire\n\| Room \| Seats \|\n[^#]*\[\d+\] \| Loft \| 12 \|/);
  });

  test("each page's standing and date, the page that the visitor is on, and today", async () => {
    const articles = [
      {
        slug: "contact",
        title: "Contact",
        url: "https://shop.example/contact/",
        body: "[Write to us](mailto:hi@shop.example)",
      },
      {
        slug: "moved",
        title: "We have moved",
        url: "https://shop.example/blog/moved",
        date: "2019-04-02",
        body: "We moved.",
      },
      {
        slug: "fair",
        title: "Spring fair",
        url: "https://shop.example/events/fair",
        date: "2020-03-07",
        body: "Come along.",
      },
    ];
    const { text } = await prepare(articles, "What is this?", {
      conversation: { pageUrl: "https://shop.example/blog/moved/?from=mail" },
    });
    expect(text()).toMatch(/Page: Contact \| contact \| own page\n\[1\] Write to us \(hi@shop.example\)/);
    expect(text()).toContain("Page: Spring fair | fair | past event, 2020-03-07");
    expect(text()).toContain("on the page: We have moved | moved | post, 2019-04-02");
    expect(text()).toMatch(/^Today: \w+day \d{4}-\d\d-\d\d$/m);
  });

  test("a sentence once, however many pages repeat it", async () => {
    const footer = "All our prices include tax and are reviewed in the spring of each year.";
    const { text } = await prepare(
      ["a", "b"].map((slug) => ({ slug, title: slug, body: footer })),
      "Is tax included?",
    );
    expect(text().split(footer)).toHaveLength(2);
    expect(text()).toContain("[2] (same as 1)");
  });

  test("what was useful still, after reading an article that is marked as shown in part", async () => {
    const parking = {
      slug: "parking",
      title: "Parking",
      url: "https://shop.example/blog/parking",
      body: "Parking is behind the shop.",
    };
    const tale = { ...DIARY, slug: "tale", title: "Tale", body: paragraphs(30, "Snow lay") };
    const { lookUp, text } = await prepare([DIARY, tale, parking], "Where is the parking?");
    const useful = /\[\d+\] Parking is behind the shop/.exec(text())![0];
    lookUp.read(lookUp.article("tale")!);
    expect(text()).toMatch(/Page: Tale \| tale \| post\n[^]*Snow lay on day 29/);
    lookUp.read(lookUp.article("diary")!);
    expect(text()).toContain("Page: Diary | diary | post | part only");
    expect(text()).toContain(useful);
  });

  test("the firm's key pages on a large site, and no filler or scrap of a summary", async () => {
    const posts = Array.from({ length: 200 }, (_, at) => ({
      ...DIARY,
      slug: `aa-${at}`,
      title: `Aardvark ${at}`,
      body: "A note.",
    }));
    const pages = Array.from({ length: 20 }, (_, at) => ({
      slug: `page-${at}`,
      title: `Page ${at}`,
      summary: "![",
      body: paragraphs(40, `Page ${at} grew`),
    }));
    const contact = { slug: "zz", title: "Contact us", body: "We are at 4 Mill Lane." };
    const { text } = await prepare([...posts, ...pages, contact], "Whereabouts?");
    expect(text()).toContain("] We are at 4 Mill Lane.");
    expect(text()).toContain("Other pages, unread");
    expect(text()).not.toMatch(/Aardvark|!\[/);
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
  const choice = readChoice({ text, toolCalls: [] }, ["answer", "stop"]);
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
