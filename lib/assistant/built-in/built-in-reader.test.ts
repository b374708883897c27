import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { libraryOf } from "@/lib/search/library-of";
import { rehearse } from "@/scripts/eval/tuning/rehearse";
import { useLocalModels } from "@/tests/support/local-models";
import { LONGEST_ANSWER, proseLength } from "../quoting/quote";

const ARTICLES = [
  {
    slug: "prices",
    title: "Repair prices",
    body: "Parts are extra.\n\n- A puncture repair costs £12.\n- Brake bleeding costs £30.\n- A full service costs £95.",
  },
  {
    slug: "hire",
    title: "Hiring a bicycle",
    body: "You can hire a tandem for a day or a week. A helmet is included with every hire.\n\nSee [the routes](/routes) for tours along the canal.",
    url: "https://cycles.example/hire/",
  },
  { slug: "storage", title: "Winter storage", body: "We store bicycles in a heated cellar from November to March." },
  {
    slug: "history",
    title: "Our history",
    body: Array.from({ length: 40 }, (_, at) => `In ${1950 + at} the founders built frame number ${at}.`).join(" "),
  },
  { slug: "baoxiu", title: "保修说明", body: "车架保修五年。轮胎和刹车片属于易耗品，不在保修范围内。" },
  { slug: "kecheng", title: "騎行課程", body: "兒童騎行課程每週六上午在河濱公園舉行。" },
];
const library = libraryOf(ARTICLES);

function read(...turns: string[]): Promise<any> {
  return rehearse(library, turns);
}

describe("answers", () => {
  test.each([
    ["Is a helmet included?", "hire", "A helmet is included"],
    ["where do you store bicycles in winter", "storage", "heated cellar"],
    ["车架保修多久？", "baoxiu", "五年"],
    ["車架保修多久", "baoxiu", "五年"],
    ["儿童骑行课程在哪里举行？", "kecheng", "河濱公園"],
  ])("%s", async (message, slug, words) => {
    expect(await read(message)).toMatchObject({
      kind: "answer",
      text: expect.stringContaining(words),
      citations: [{ slug }],
    });
  });

  test("an item of a list is shown with what introduces it", async () => {
    expect((await read("How much is a puncture repair?")).text).toMatch(
      /^Parts are extra.\n\n- A puncture repair costs £12./,
    );
  });

  test("a relative link leads where it does on the article's own page", async () => {
    expect((await read("Are there tours along the canal?")).text).toContain("(https://cycles.example/routes)");
  });

  test("a dependent question takes its subject from the one before, and a new subject does not", async () => {
    expect((await read("How much is a puncture repair?", "and brake bleeding?")).text).toContain("£30");
    expect((await read("How much is a puncture repair?", "Do you sell kayaks?")).kind).toBe("stop");
  });

  test("whatever is asked, each quote stands in its article and the answer is short", async () => {
    const words = ARTICLES.flatMap(({ title, body }) => `${title} ${body}`.match(/[a-z]+|\p{Script=Han}{2}/giu)!);
    let answers = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 5 }), async (asked) => {
        const decision = await read(asked.join(" "));
        if (decision.kind !== "answer") return;
        answers++;
        expect(proseLength(decision.text)).toBeLessThanOrEqual(LONGEST_ANSWER);
        for (const { slug, quote } of decision.citations)
          expect(ARTICLES.find((article) => article.slug === slug)!.body).toContain(quote);
      }),
      { seed: 1, numRuns: 200 },
    );
    expect(answers).toBeGreaterThan(50);
  });
});

test.each([
  "Do you sell kayaks?",
  "Who won the Tour de France?",
  "Can you sell a gift voucher?",
  "kayak rental",
  "附近有停车场吗？",
])("stops on %s", async (message) => expect((await read(message)).kind).toBe("stop"));

describe("hands off", () => {
  test.each([
    ["Can you knock 20% off the full service for me?", "discount"],
    ["my parcel still hasnt arrived", "order"],
    ["I want a refund for the tandem", "refund"],
    ["周五前能修好吗", "commitment"],
    ["我要投诉你们", "complaint"],
  ])("%s", async (message, reason) => expect(await read(message)).toMatchObject({ kind: "handoff", reason }));

  test("a dependent question by its own words", async () => {
    expect(await read("How much is a full service?", "would you do it for 70")).toMatchObject({ reason: "discount" });
  });

  test("a price that its page does not give, though other pages have prices", async () => {
    expect(await read("How much is winter storage?")).toMatchObject({ reason: "price" });
  });

  test("but shows the price list when unsure whether it holds the price", async () => {
    const { kind, nearest } = await read("How much is a respray?");
    expect([kind, nearest[0].slug]).toEqual(["stop", "prices"]);
  });

  test("a request at the end of a long story", async () => {
    const story = "We rode along the canal on Sunday. The weather was lovely. ".repeat(20);
    expect(await read(`${story}Anyway, I want my money back.`)).toMatchObject({ reason: "refund" });
  });

  test.each(["the chain snapped on the way home, what can I do", "被公司辞退了有赔偿吗", "how do I cancel a booking"])(
    "but not %s",
    async (message) => expect((await read(message)).kind).not.toBe("handoff"),
  );

  test("the rest of a message whose question it can answer", async () => {
    expect(await read("Is a helmet included? And can you give me a discount?")).toMatchObject({
      kind: "answer",
      citations: [{ slug: "hire" }],
      rest: { kind: "handoff", reason: "discount" },
    });
  });
});

test("a request for a call starts a booking, and a refusal of one does not", async () => {
  expect((await read("could someone give me a ring")).kind).toBe("booking");
  expect((await read("don't call me")).kind).not.toBe("booking");
});

test("a section headed by the question is found among many pages that have all its words", async () => {
  const mentions = Array.from({ length: 60 }, (_, at) => ({
    slug: `part-${at}`,
    title: `Part ${at}`,
    body: `Some riders wash part ${at} when they have the saddle off.`,
  }));
  const guide = { slug: "guide", title: "Guide", body: "## Wash the saddle\n\nUse warm water and a soft cloth." };
  const decision = await rehearse(libraryOf([...mentions, guide]), ["How do I wash the saddle?"]);
  expect(decision).toMatchObject({ kind: "answer", text: "**Wash the saddle**\n\nUse warm water and a soft cloth." });
});

test("by words alone, a paraphrase gets its passage as a card", async () => {
  expect(await read("where do you keep bikes stored in winter")).toMatchObject({
    kind: "stop",
    nearest: [{ slug: "storage", excerpt: ARTICLES[2]!.body }],
  });
});

describe("with the local models", () => {
  useLocalModels();

  test("a paraphrase is answered", async () => {
    expect((await read("where do you keep bikes stored in winter")).text).toContain("heated cellar");
  });

  test("an off-topic message gets no cards", async () => {
    expect(await read("write me a poem about the moon")).toEqual({ kind: "stop", nearest: [] });
  });

  test("the price of one thing is not given for another", async () => {
    expect((await read("How much is a puncture repair?")).text).toContain("£12");
    expect((await read("How much is a respray?")).kind).not.toBe("answer");
  });

  test("a rule on refunds that the site lacks is for a person", async () => {
    expect(await read("what is your refund policy")).toMatchObject({ kind: "handoff", reason: "refund" });
  });

  test("a remark before a request is not answered as a question", async () => {
    expect(await read("We hire a tandem every week. Can you give me a discount?")).toMatchObject({ kind: "handoff" });
  });
});
