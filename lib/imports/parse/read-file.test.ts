import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { docxOf, gbkOf, pdfOf, xlsxOf, zipOf } from "@/tests/support/documents";
import { read } from "@/tests/support/read-file";

describe("Markdown", () => {
  test.each([
    "---\ntitle: Returns\ndescription: How to.\ndate: 2024-03-05\n---\n\nWithin 30 days.\n",
    "\ufeff--- \r\nTitle: Returns\r\ndescription: How to.\r\ndate: 2024/3/5 23:30\r\n---\r\n# Returns\r\nWithin 30 days.",
    '+++\ntitle = "Returns"\ndescription = "How to."\ndate = 2024-03-05\n+++\nWithin 30 days.',
    '{\n  "title": "Returns", "description": "How to.", "date": "2024-03-05"\n}\nWithin 30 days.',
    '"title": "Returns", "description": "How to.", "date": "2024-03-05"\n;;;\nWithin 30 days.',
    "title: Returns\ndescription: How to.\ndate: 2024-03-05\n---\n{% note %}Within 30 days.{% endnote %}<!-- more -->",
  ])("reads front matter: %j", async (text) => {
    expect(await read("returns.md", text)).toEqual([
      {
        title: "Returns",
        summary: "How to.",
        body: "Within 30 days.",
        date: "2024-03-05T12:00:00.000Z",
        slug: "returns",
        published: true,
      },
    ]);
  });

  test.each([
    "---js\n{ title: (globalThis.ran = true) }\n---\nx",
    "---\ntitle: !!js/function 'function(){globalThis.ran=true}'\n---\nx",
  ])("never runs %j", async (text) => {
    expect(await read("a.md", text)).toEqual([expect.stringContaining("front matter")]);
    expect("ran" in globalThis).toBe(false);
  });

  test.each([
    ["content/docs/setup.md", "", "https://a.example", "https://a.example/docs/setup/"],
    ["content/docs/_index.md", "", "https://a.example/:path.html", "https://a.example/docs/"],
    ["content/docs/a.md", "slug: start", "https://a.example/:section/:slug/", "https://a.example/docs/start/"],
    [
      "_posts/2024-03-05-oil.md",
      "categories: [care]",
      "https://a.example/:categories/:year/:month/:title.html",
      "https://a.example/care/2024/03/oil.html",
    ],
    [
      "source/_posts/退货.md",
      "date: 2024-01-01 01:00:00 +08:00",
      "https://a.example/:year/:day/:title/",
      "https://a.example/2024/01/%E9%80%80%E8%B4%A7/",
    ],
    ["about.md", "permalink: /us/", "https://a.example/:path/", "https://a.example/us/"],
    ["about.md", "", "https://a.example/:year/:title/", undefined],
    ["about.md", "url: javascript:alert(1)", "", undefined],
  ])("links %s (%s) by %s", async (path, field, permalink, url) => {
    expect((await read(path, `---\ntitle: T\n${field}\n---\nText.`, { permalink }))[0].url).toBe(url);
  });

  test("makes links absolute, and leaves code as it is", async () => {
    const code = "`{% raw %}[a](b)`\n\n```\n{% tag %} [a](b)\n```";
    const [{ body }] = await read("docs/a.md", `[B](b.md#top) [C](/c)\n\n${code}`, {
      permalink: "https://a.example/:path/",
    });
    expect(body).toBe(`[B](https://a.example/docs/b/#top) [C](https://a.example/c)\n\n${code}`);
  });

  test.each([
    ["Press <kbd>Esc</kbd> in <folder>, <b>twice</b>.", "Press Esc in <folder>, **twice**."],
    ["| Day | Hours |\n|-|-|\n| Mon | 9–12<br>2–5 |", "| Day | Hours |\n| --- | --- |\n| Mon | 9–12 2–5 |"],
    [
      "<details>\n<summary>Dogs?</summary>\n\nYes, _small_ ones.\n\n</details>\n\nEnd.",
      "### Dogs?\n\nYes, _small_ ones.\n\nEnd.",
    ],
    ['<p align="center"><img src="a.png"></p>\n<script>track()</script>\n\nHello.', "Hello."],
    ["A <b>[map][m]</b>.\n\n[m]: https://a.example/m", "A **[map](https://a.example/m)**.\n\n[m]: https://a.example/m"],
    ['{{< details "Dogs?" >}}\nYes.\n{{< /details >}}', "**Dogs?**\n\nYes."],
    ['import Tab from "./tab";\n\n<Tab id="a" label="Cash">\n**Coins** too.\n</Tab>', "### Cash\n\n**Coins** too."],
    [":::tip\nCome early.\n:::", "Come early."],
    ["[A]({{ site.baseurl }}/a) [B]({{ '/b' | relative_url }})", "[A](/a) [B](/b)"],
  ])("turns %j into plain Markdown", async (text, body) => {
    expect(await read("a.md", text)).toMatchObject([{ body }]);
  });

  test.each(["Close it with `</p>`, not <p>.", "Like so:\n\n    <b>bold</b>", "```html\n<p>a</p>\n\n\n<Tab>\n```"])(
    "leaves the HTML that %j speaks of",
    async (body) => expect(await read("a.md", body)).toMatchObject([{ body }]),
  );

  test.each([
    ["a.md", "draft: true"],
    ["a.md", "published: no"],
    ["_drafts/a.md", ""],
  ])("%s with %j is a draft", async (path, field) => {
    expect(await read(path, `---\ntitle: 1.10\n${field}\n---\nText.`)).toMatchObject([
      { title: "1.10", published: false },
    ]);
  });
});

describe("sheets", () => {
  const ROWS = [
    { title: "Do you deliver?", body: "Yes, by van; £5.", slug: "do-you-deliver" },
    { title: "可以退货吗？", body: "可以。\n七天内。", slug: "可以退货吗" },
  ];
  const rows = (separator: string) => ROWS.map(({ title, body }) => `${title}${separator}"${body}"\n`).join("");

  test.each<[string, string | Uint8Array]>([
    ["clean", `title,body\n${rows(",")}`],
    ["a byte-order mark and semicolons", `\ufeffQuestion;Answer\n${rows(";")}`.replaceAll("\n", "\r\n")],
    ["Chinese headers", `标题,正文\n${rows(",")}`],
    ["a title above, and empty rows", `Our FAQ, 2024\n\n;\n 问题（必填） ;ANSWER *\n;\n${rows(";")}\n\n;\n`],
    ["Excel's separator line", `sep=|\nQ|A\n${rows("|")}`],
    ["a fence and a rule around it", `\`\`\`csv\nQ,A\n---,---\n${rows(",")}\`\`\`\n`],
    ["a stray NUL and colour codes", `Q,A\n${rows(",")}`.replace("van", "\x1b[32mvan\x1b[0m\0")],
    ["UTF-16 with tabs", Buffer.from(`\ufeffQuestion\tAnswer\n${rows("\t")}`, "utf16le")],
  ])("a CSV with %s", async (_form, content) => expect(await read("faq.csv", content)).toMatchObject(ROWS));

  test("any text survives a CSV", async () => {
    const cell = fc.string({ unit: fc.constantFrom(...'a退,;"\t|\n ') }).map((text) => `x${text}x`);
    const property = fc.asyncProperty(
      fc.array(cell, { minLength: 1 }),
      fc.constantFrom(",", ";", "\t"),
      async (bodies, delimiter) => {
        const csv = Papa.unparse([["Title", "Body"], ...bodies.map((body, row) => [`Row ${row}`, body])], {
          delimiter,
        });
        expect((await read("a.csv", csv)).map(({ body }) => body)).toEqual(bodies);
      },
    );
    await fc.assert(property, { seed: 26, numRuns: 100 });
  });

  test("GBK is read when the owner says so, and refused otherwise", async () => {
    const bytes = gbkOf("问题,答案\n可以退货吗,七天内可以。");
    expect(await read("a.csv", bytes, { encoding: "gb18030" })).toMatchObject([
      { title: "可以退货吗", body: "七天内可以。" },
    ]);
    expect(await read("a.csv", bytes)).toEqual([expect.stringContaining("not in UTF-8")]);
  });

  test("a bad row is named with its cause, and the rest is read", async () => {
    const csv = 'Question,Answer,Published,Owner\nA,,\nB,b,maybe\nC,c,no\nC,c\nD,1,000,yes,Ann\nE,"e\nF,f';
    expect(await read("a.csv", csv)).toEqual([
      "2 The column “Answer” is empty.",
      "3 The column “Published” cannot hold “maybe”.",
      expect.objectContaining({ title: "C", published: false }),
      "5 It repeats an earlier row.",
      expect.stringMatching(/^6 The row has more cells/),
      expect.stringMatching(/^7 A quote in this row is not closed/),
      "Unknown or repeated columns were left out: Owner.",
    ]);
  });

  test("a help desk's export has HTML in its cells", async () => {
    const csv =
      "Title,Body\n<b>Fees</b>&nbsp;,<p>We take:</p><ul><li>cash &amp; cards</li></ul>\nIs <table> allowed?,a < b";
    expect(await read("a.csv", csv)).toMatchObject([
      { title: "Fees", body: "We take:\n\n- cash & cards" },
      { title: "Is <table> allowed?", body: "a < b" },
    ]);
  });

  test.each<[number, string, string, { date1904: boolean }?]>([
    [0.15, "0%", "15%"],
    [1250.5, '"£"#,##0.00;[Red]\\-"£"#,##0.00', "£1,250.50"],
    [25, '_("$"* #,##0.00_)', "$25.00"],
    [99, "[$¥-804]#,##0", "¥99"],
    [30, '0"天"', "30天"],
    [-5, '"£"0.00;\\-"£"0.00', "-£5.00"],
    [1.5, "# ?/?", "1 1/2"],
    [13800138000, "000\\-0000\\-0000", "138-0013-8000"],
    [2134, "00000", "02134"],
    [45356, "yyyy\\-mm\\-dd", "2024-03-05"],
    [0.395833333, "h:mm", "09:30"],
    [0.395833333, "h:mm", "09:30", { date1904: true }],
    [13800138000, "General", "13800138000"],
  ])("a workbook's %d formatted as %s reads as %s", async (value, format, body, options) => {
    const book = unzipSync(
      xlsxOf({
        FAQ: [
          ["Q", "A"],
          ["How much?", value],
        ],
      }),
    );
    const sheet = strFromU8(book["xl/worksheets/sheet1.xml"]!).replace('r="B2"', 'r="B2" s="1" t="n"');
    const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="${format.replaceAll('"', "&quot;")}"/></numFmts>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>`;
    const links = strFromU8(book["xl/_rels/workbook.xml.rels"]!).replace(
      /<Relationship Id="rId1" (Type=".*?)worksheet".*?>/,
      '$&<Relationship Id="styles" $1styles" Target="styles.xml"/>',
    );
    const styled = { "xl/worksheets/sheet1.xml": sheet, "xl/styles.xml": styles, "xl/_rels/workbook.xml.rels": links };
    const workbook = strFromU8(book["xl/workbook.xml"]!).replace(
      "<sheets>",
      `<workbookPr date1904="${Number(options?.date1904 ?? false)}"/><sheets>`,
    );
    expect(await read("a.xlsx", zipOf({ ...book, ...styled, "xl/workbook.xml": workbook }))).toMatchObject([{ body }]);
  });

  test("each sheet of a workbook is read", async () => {
    const book = xlsxOf({
      FAQ: [["Shop FAQ"], [], ["问题", "答案"], ["Price?", 0.1 + 0.2]],
      Empty: [],
      Staff: [["Name", "Shift"]],
    });
    expect(await read("a.xlsx", book)).toEqual([
      expect.objectContaining({ title: "Price?", body: "0.3" }),
      expect.stringMatching(/^Staff Unknown columns: Name, Shift\./),
    ]);
  });
});

describe("documents", () => {
  test("a Chinese PDF that names its font without embedding it is read", async () => {
    const pdf = pdfOf([[11, "所有灯具的保修期为两年。"]], { chinese: true });
    expect(await read("保修.pdf", pdf)).toMatchObject([{ body: "所有灯具的保修期为两年。" }]);
  });

  test("a PDF's lines are joined into sentences", async () => {
    const pdf = pdfOf([
      [20, "Warranty"],
      [11, "Every frame that we sell is covered against cracks and failed welds for"],
      [11, "10 years from the day of sale."],
      [14, "Claims"],
      [11, "Bring the receipt."],
    ]);
    const body =
      "Every frame that we sell is covered against cracks and failed welds for 10 years from the day of sale.\n\n## Claims\n\nBring the receipt.";
    expect(await read("terms.pdf", pdf)).toMatchObject([{ title: "Warranty", body, slug: "terms" }]);
  });

  test("a DOCX keeps its headings and tables", async () => {
    const docx = docxOf([
      ["Title", "保修"],
      ["", "十年。"],
      ["Heading2", "Prices"],
      [
        ["Part", "Price"],
        ["Chain", "£9"],
      ],
    ]);
    const body = "十年。\n\n## Prices\n\n| Part | Price |\n| --- | --- |\n| Chain | £9 |";
    expect(await read("a.docx", docx)).toMatchObject([{ title: "保修", body }]);
  });

  test("a text file's first line is its title only if it reads as one", async () => {
    expect(await read("a.txt", "Opening hours\n\nNine to five.")).toMatchObject([
      { title: "Opening hours", body: "Nine to five." },
    ]);
    expect(await read("our_hours.TXT", "We open at nine.\nWe shut at five.")).toMatchObject([{ title: "our hours" }]);
  });

  test.each<[string, string | Uint8Array, string]>([
    ["scan.pdf", pdfOf([]), "scanned"],
    ["locked.pdf", pdfOf([[11, "Secret"]], { encrypted: true }), "encrypted"],
    ["fake.pdf", "Not a PDF", "damaged"],
    ["old.doc", Buffer.from("d0cf11e0a1b11ae1", "hex"), "old Office format"],
    ["empty.md", "", "empty"],
    ["binary.txt", zipOf({ a: "a" }), "not in UTF-8"],
    ["bad.md", "---\ntitle: a: b\n---\nText.", "front matter"],
    ["photo.png", "x", "not supported"],
  ])("%s is refused with its cause", async (path, content, cause) => {
    expect(await read(path, content)).toEqual([expect.stringContaining(cause)]);
  });
});
