import { describe, expect, test } from "vitest";
import { checkPage, survives } from "@/tests/support/check-page";
import { composeAnswer } from "../compose-answer";

const HALL = `The hall is run by volunteers from the village, and it is open to everyone who lives nearby.

## Day rate

£45 per day

## Contact

To hire the hall, please [write to us](mailto:hall@example.org) or [phone us](tel:01632960123).

**Address:**

4 Mill Lane
Otterby
OT1 2AB

## Kitchen

We have a kitchen. It costs £10 to use.

We provide:

- Cups
- An urn

| Day | Hours |
| --- | --- |
| Monday | 9am - 5pm |
| Saturday | 10am - 2pm |`;

describe("a page as its reader sees it", () => {
  test.each([
    ["The day rate is £45 per day.", "£45"],
    ["To hire the hall, email hall@example.org.", "To hire"],
    ["To hire the hall, phone us on 01632 960123.", "To hire"],
    ["Our address is 4 Mill Lane, Otterby, OT1 2AB.", "Otterby"],
    ["The kitchen costs £10 to use.", "£10"],
    ["We provide cups and an urn.", "Cups"],
  ])("bears out: %s", async (wording, snippet) => {
    expect(await checkPage(HALL, [[wording, snippet]])).toMatchObject([{ verdict: "kept" }]);
  });

  test.each([
    ["We are open on Monday and Tuesday from 9am to 5pm.", true],
    ["We are open Monday to Tuesday, 9am to 5pm.", true],
    ["We are open Monday to Wednesday, 9am to 5pm.", false],
    ["We are open from Tuesday, 9am to 5pm.", false],
  ])("rows that say the same may be joined: %s", async (wording, isFaithful) => {
    const table =
      "| Day | Open |\n|---|---|\n| Monday | 9am - 5pm |\n| Tuesday | 9am - 5pm |\n| Wednesday | 9am - 1pm |";
    expect(await survives(table, wording)).toBe(isFaithful);
  });

  test("a price may stand in the line that says what it is for, and in no other", async () => {
    const cards = "## Solo\n\n£9 per month\n\nA desk for one.\n\n## Duo\n\n£15 per month\n\nA bench for two.";
    expect(await survives(cards, "A desk for one is £9 per month.")).toBe(true);
    expect(await survives(cards, "A desk for one is £9.")).toBe(false);
    expect(await survives(cards, "A bench for two is £9 per month.")).toBe(false);
  });

  test("citations hold the lines that a sentence rests on, and no others", async () => {
    const checked = await checkPage(HALL, [
      ["The day rate is £45 per day.", "£45", "volunteers"],
      ["We provide cups and an urn.", "Cups"],
    ]);
    const quotes = composeAnswer(checked)!.citations.map(({ quote }) => quote);
    expect(quotes).toEqual(["## Day rate\n\n£45 per day", "We provide:\n\n- Cups\n- An urn"]);
  });

  test('the firm\'s name and "we" may stand for each other', async () => {
    const [named, we] = ["Otterby Hall has a stage.", "We have a stage."];
    expect(await survives(named, we, { siteName: "Otterby Hall" })).toBe(true);
    expect(await survives(we, named, { siteName: "Otterby Hall" })).toBe(true);
    expect(await survives(named, we)).toBe(false);
    expect(await survives("Delivery is free in Otterby.", "Delivery is free.", { siteName: "Otterby Hall" })).toBe(
      false,
    );
  });

  test("the visitor's words may spare a subject, and add no fact", async () => {
    const page = "The stage has a ramp.";
    expect(await survives(page, "It has a ramp.", { query: "is the stage accessible" })).toBe(true);
    expect(await survives(page, "The stage has a heated ramp.", { query: "is the ramp heated" })).toBe(false);
  });
});

describe("a quote in a sentence's place", () => {
  const shown = async (...sentences: [string, ...string[]][]) => composeAnswer(await checkPage(HALL, sentences))!.text;

  test.each([
    ["The day rate is £4.", "£45", "**Day rate**\n\n£45 per day"],
    ["The kitchen costs £1.", "£10", "We have a kitchen. It costs £10 to use."],
    ["We provide two urns.", "urn", "We provide:\n\n- An urn"],
    ["On Saturday we open at 9am.", "Saturday", "| Day | Hours |\n| --- | --- |\n| Saturday | 10am - 2pm |"],
  ])("reads whole: %s", async (wording, snippet, quote) => {
    expect(await shown([wording, snippet])).toBe(quote);
  });

  test("is not also worded, and rows in a row share their header", async () => {
    expect(await shown(["We have a kitchen.", "a kitchen"], ["The kitchen costs £1.", "£10"])).toBe(
      "We have a kitchen. It costs £10 to use.",
    );
    const text = await shown(
      ["We provide cups.", "Cups"],
      ["Monday is 8am.", "Monday"],
      ["Saturday is 8am.", "Saturday"],
    );
    expect(text).toBe(
      "We provide cups.\n\n> | Day | Hours |\n> | --- | --- |\n> | Monday | 9am - 5pm |\n> | Saturday | 10am - 2pm |",
    );
  });
});

describe("a translation", () => {
  const ENGLISH = "The hall costs £1,500 a week, and it opens at 18:30. Write to hall@example.org to book it.";
  const CHINESE = "礼堂每周的租金是1500元，每天18:30开门。预订请写信到 hall@example.org。";
  const verdict = async (page: string, language: string, wording: string) =>
    (await checkPage(page, [[wording]], { language }))[0]!;

  test.each([
    [ENGLISH, "es", "La sala cuesta £1.500 a la semana y abre a las 18:30, escriba a hall@example.org."],
    [ENGLISH, "ja", "ホールは週£1,500で、18:30に開きます。予約は hall@example.org までお願いします。"],
    [CHINESE, "ja", "ホールは週1500元で、18:30に開きます。予約は hall@example.org までお願いします。"],
    [CHINESE, "en", "The hall costs ¥1,500 a week and opens at 18:30, and you can write to hall@example.org."],
  ])(
    "of %s into %s goes on to the second call, unless a figure or contact has changed",
    async (page, language, wording) => {
      expect(await verdict(page, language, wording)).toMatchObject({ verdict: "kept", isTranslation: true });
      for (const [from, to] of [
        ["500", "600"],
        ["18:30", "19:30"],
        [".org", ".com"],
        [/[£¥元]/, "€"],
      ] as const)
        expect(await verdict(page, language, wording.replace(from, to))).toMatchObject({ verdict: "replaced" });
    },
  );

  test.each([
    [ENGLISH, "es", "The hall costs £1,500 and it opens at 18:30."],
    [CHINESE, "ja", "礼堂的租金是1500元。"],
    [CHINESE, "zh-Hant", "禮堂的租金是1500元。"],
    [`${CHINESE}\n\nThe garden is closed in the winter.`, "en", "The garden is open in the winter."],
    ["Haircut\n\n£25\n\nColour\n\n£70", "en", "The colour is £25."],
  ])(
    "is not what an altered sentence in its source's language can pass as: %s, %s",
    async (page, language, wording) => {
      expect((await verdict(page, language, wording)).verdict).not.toBe("kept");
    },
  );
});
