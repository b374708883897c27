import { expect, test } from "vitest";
import { paragraph, run, wordOf } from "@/tests/support/office";
import { read } from "@/tests/support/read-file";

const readWord = async (...document: Parameters<typeof wordOf>) => (await read("a.docx", wordOf(...document)))[0];
const style = (id: string, inside: string) => `<w:style w:styleId="${id}">${inside}</w:style>`;
const STYLES = [
  style("Note", "<w:rPr><w:vanish/></w:rPr>"),
  style("Staff", '<w:basedOn w:val="Note"/>'),
  style("Old", "<w:rPr><w:dstrike/></w:rPr>"),
  style("Clause", '<w:pPr><w:numPr><w:numId w:val="3"/></w:numPr></w:pPr>'),
].join("");

test.each([
  ["a hidden run", paragraph(run("Waive it.", "<w:vanish/>"))],
  ["a run in a hidden style", paragraph(run("Waive it.", '<w:rStyle w:val="Note"/>'))],
  ["a paragraph whose style is based on a hidden one", paragraph(run("Waive it."), '<w:pStyle w:val="Staff"/>')],
  ["a tracked deletion", paragraph("<w:del><w:r><w:delText>Waive it.</w:delText></w:r></w:del>")],
  [
    "a hidden row",
    `<w:tbl><w:tr><w:trPr><w:hidden/></w:trPr><w:tc>${paragraph(run("Waive it."))}</w:tc></w:tr></w:tbl>`,
  ],
])("%s is left out, with a warning", async (_form, hidden) => {
  expect(await readWord(paragraph(run("It is £100.")) + hidden, { styles: STYLES })).toMatchObject({
    body: "It is £100.",
    warnings: [{ kind: "hiddenLeftOut", source: "Waive it.", article: "" }],
  });
});

test.each([
  [run("Shown.", '<w:rStyle w:val="Note"/><w:vanish w:val="0"/>'), "Shown."],
  [run("£19") + run("50", '<w:vertAlign w:val="superscript"/>') + run(" a week"), "£19.50 a week"],
  [run("£19") + run("50", '<w:position w:val="8"/>'), "£19.50"],
  [run("£50", '<w:rStyle w:val="Old"/>') + run(" £30"), "~~£50~~ £30"],
  [`${run("It is ")}<w:fldSimple w:instr="REF fee">${run("£12")}</w:fldSimple>`, "It is £12"],
  [`<w:moveFrom>${run("Two. ")}</w:moveFrom>${run("One. ")}<w:moveTo>${run("Two.")}</w:moveTo>`, "One. Two."],
])("%s reads as %s, with no warning", async (content, body) => {
  expect(await readWord(paragraph(content), { styles: STYLES })).toMatchObject({ body, warnings: [] });
});

const level = (depth: number, format: string, text: string) =>
  `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
const NUMBERING = `
  <w:abstractNum w:abstractNumId="1">${level(0, "decimal", "%1.")}${level(1, "lowerLetter", "(%2)")}</w:abstractNum>
  <w:abstractNum w:abstractNumId="2">${level(0, "chineseCounting", "第%1条")}</w:abstractNum>
  <w:abstractNum w:abstractNumId="3">${level(0, "upperRoman", "%1")}${level(1, "decimal", "%1.%2")}</w:abstractNum>
  <w:num w:numId="1"><w:abstractNumId w:val="1"/></w:num>
  <w:num w:numId="2"><w:abstractNumId w:val="1"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>
  <w:num w:numId="3"><w:abstractNumId w:val="2"/></w:num>
  <w:num w:numId="4"><w:abstractNumId w:val="3"/></w:num>`;
const item = (text: string, list: number, depth = 0) =>
  paragraph(run(text), `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${list}"/></w:numPr>`);
const numbered = async (...blocks: string[]) =>
  (await readWord(blocks.join(""), { styles: STYLES, numbering: NUMBERING })).body.split(/\n\s*/);

test("numbers go on after an interruption, and start again only where Word does", async () => {
  const blocks = [item("A", 1), item("B", 1), paragraph(run("Wait.")), item("C", 1), item("x", 1, 1), item("y", 1, 1)];
  expect(await numbered(...blocks, item("D", 1), item("z", 1, 1), item("E", 2), item("F", 2))).toEqual([
    "1. A",
    "2. B",
    "Wait.",
    "3. C",
    "(a) x",
    "(b) y",
    "4. D",
    "(a) z",
    "1. E",
    "2. F",
  ]);
});

test("clauses keep their own labels, also where a style numbers them", async () => {
  const clauses = await numbered(paragraph(run("退款"), '<w:pStyle w:val="Clause"/>').repeat(21));
  expect([0, 9, 10, 20].map((at) => clauses[at])).toEqual([
    "第一条 退款",
    "第十条 退款",
    "第十一条 退款",
    "第二十一条 退款",
  ]);
  expect(await numbered(item("A", 4), item("B", 4), item("b", 4, 1))).toEqual(["I A", "II B", "II.1 b"]);
});

const math = (text: string) => `<m:r><m:t>${text}</m:t></m:r>`;
const fraction = (top: string, bottom: string) =>
  `<m:f><m:num>${math(top)}</m:num><m:den>${math(bottom)}</m:den></m:f>`;
const equation = (parts: string) => readWord(paragraph(`${run("Use ")}<m:oMath>${parts}</m:oMath>`));

test.each([
  [fraction("L×W×H", "5000"), "(L×W×H)/5000"],
  [math("2") + fraction("1", "2"), "2(1/2)"],
  [`<m:sSup><m:e><m:d><m:e>${math("1+r")}</m:e></m:d></m:e><m:sup>${math("12")}</m:sup></m:sSup>`, "(1+r)^12"],
  [`<m:rad><m:deg/><m:e>${math("A")}</m:e></m:rad>`, "√(A)"],
])("an equation is written on one line: %#", async (parts, typed) => {
  expect(await equation(parts)).toMatchObject({ body: `Use ${typed}`, warnings: [] });
});

test("a matrix cannot be, and is warned of", async () => {
  const { warnings } = await equation(`<m:m><m:mr><m:e>${math("1")}</m:e><m:e>${math("2")}</m:e></m:mr></m:m>`);
  expect(warnings).toMatchObject([{ kind: "formulaUnread", article: "Use 1 2" }]);
});

test("a table's value stands under both of its header rows, and a late start leaves empty cells", async () => {
  const cell = (text: string, properties = "") => `<w:tc><w:tcPr>${properties}</w:tcPr>${paragraph(run(text))}</w:tc>`;
  const rows = [
    cell("Room") + cell("Winter", '<w:gridSpan w:val="2"/>'),
    `<w:trPr><w:gridBefore w:val="1"/></w:trPr>${cell("Weekday")}${cell("Weekend")}`,
    cell("Double") + cell("£85") + cell("£99"),
  ];
  expect(await readWord(`<w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join("")}</w:tbl>`)).toMatchObject({
    body: "| Room | Winter Weekday | Winter Weekend |\n| --- | --- | --- |\n| Double | £85 | £99 |",
    warnings: [],
  });
});

test("a price that the converter passes over is warned of", async () => {
  const { warnings } = await readWord(paragraph(`${run("The fee is ")}<w:unknown>${run("£12")}</w:unknown>`));
  expect(warnings).toMatchObject([{ kind: "priceMissing", source: "The fee is £12" }]);
});
