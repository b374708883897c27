import { expect, test } from "vitest";
import { editedBook } from "@/tests/support/office";
import { read } from "@/tests/support/read-file";

const FAQ = [
  ["Question", "Answer", "Summary", "Published"],
  ["Norway?", "In 5 days.", "Margin 40%", "no"],
  ["Coupon?", "STAFF50"],
];
const pairs = async (...book: Parameters<typeof editedBook>) =>
  (await read("a.xlsx", editedBook(...book))).map((part) => (part.title ? `${part.title} ${part.body}` : part));
const after = (xml: string): [string, string] => ["</sheetData>", `</sheetData>${xml}`];
const merged = (...ranges: string[]) =>
  after(`<mergeCells>${ranges.map((range) => `<mergeCell ref="${range}"/>`).join("")}</mergeCells>`);

test.each(["hidden", "veryHidden"])("a %s sheet is left out, and named", async (state) => {
  expect(
    await pairs({ Staff: FAQ, Shop: FAQ.slice(0, 2) }, [['name="Staff"', `name="Staff" state="${state}"`]]),
  ).toEqual(["Staff The sheet is hidden, so it was left out.", "Norway? In 5 days."]);
});

test.each(['hidden="1"', 'hidden="true"', 'ht="0" customHeight="1"'])("a row with %s is left out", async (mark) => {
  expect(await pairs({ FAQ }, [['<row r="3"', `<row r="3" ${mark}`]])).toEqual([
    "Hidden rows were left out: 3.",
    "Norway? In 5 days.",
  ]);
});

test("a hidden column is left out, but a draft stays a draft", async () => {
  const book = editedBook({ FAQ }, [["<sheetData>", '<cols><col min="3" max="16384" hidden="1"/></cols><sheetData>']]);
  expect(await read("a.xlsx", book)).toMatchObject([
    "Hidden columns were left out: C.",
    { summary: "", published: false },
    { published: true },
  ]);
});

test("the rows of a merged answer share it and its link", async () => {
  const rows = [["Q", "A"], ["Norway?", "See the rates"], ["Sweden?"], ["Form?", "Here"]];
  const links = after('<hyperlinks><hyperlink ref="B2" r:id="a"/><hyperlink ref="B4" r:id="b"/></hyperlinks>');
  const targets = `<Relationships><Relationship Id="a" Target="https://a.example/r(1)?x=1&amp;y=2"/>
    <Relationship Id="b" Target="file:///C:/form.pdf"/></Relationships>`;
  expect(await pairs({ rows }, [merged("B2:B3"), links], { "xl/worksheets/_rels/sheet1.xml.rels": targets })).toEqual([
    "Norway? [See the rates](https://a.example/r%281%29?x=1&y=2)",
    "Sweden? [See the rates](https://a.example/r%281%29?x=1&y=2)",
    "Form? Here",
  ]);
});

test("a link made by a formula is kept", async () => {
  const formula = 't="str"><f>HYPERLINK("https://a.example/f","Form")</f><v>Form</v>';
  expect(
    await pairs(
      {
        rows: [
          ["Q", "A"],
          ["Where?", "x"],
        ],
      },
      [['t="inlineStr"><is><t>x</t></is>', formula]],
    ),
  ).toEqual(["Where? [Form](https://a.example/f)"]);
});

test("an answer over several columns keeps the labels of the second header row", async () => {
  const rows = [
    ["Question", "Answer"],
    ["", "Weekday", "Weekend"],
    ["Double?", "£85", "£99"],
    ["Single?", "", "£60"],
  ];
  expect(await pairs({ rows }, [merged("A1:A2", "B1:C1")])).toEqual([
    "Double? Weekday: £85\n\nWeekend: £99",
    "Single? Weekend: £60",
  ]);
});

test("a column with no name is not dropped in silence", async () => {
  expect(
    await pairs(
      {
        rows: [
          ["Q", "A"],
          ["Double?", "£85", "£99"],
        ],
      },
      [],
    ),
  ).toContain("Unknown or repeated columns were left out: C.");
});

test("struck and raised parts of a cell keep their meaning", async () => {
  const part = (text: string, mark = "") => `<r><rPr>${mark}</rPr><t xml:space="preserve">${text}</t></r>`;
  const price = part("£50", "<strike/>") + part(" £19") + part("50", '<vertAlign val="superscript"/>');
  const edits: [string, string][] = [
    ["<t>x</t>", price],
    ["<t>y</t>", price],
  ];
  expect(
    await pairs(
      {
        rows: [
          ["Q", "A"],
          ["x", "y"],
        ],
      },
      edits,
    ),
  ).toEqual(["£19.50 ~~£50~~ £19.50"]);
});

test("an answer that is struck out whole is no answer", async () => {
  const styles = `<styleSheet><fonts><font/><font><strike/></font></fonts>
    <cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs></styleSheet>`;
  expect(await pairs({ FAQ }, [['r="B3"', 'r="B3" s="1"']], { "xl/styles.xml": styles })).toEqual([
    "Norway? In 5 days.",
    expect.stringMatching(/^3 .* struck out/),
  ]);
});
