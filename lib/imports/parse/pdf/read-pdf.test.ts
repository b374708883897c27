import fc from "fast-check";
import { expect, test } from "vitest";
import { pdfOfPages } from "@/tests/support/documents";
import { read } from "@/tests/support/read-file";
import { trueCharacters } from "./true-characters";

/** `y` is from the top of the page. */
const at = (x: number, y: number, text: string, size = 11) => `BT /F1 ${size} Tf ${x} ${792 - y} Td (${text}) Tj ET\n`;
const line = (x: number, y: number, toX: number, toY: number) => `${x} ${792 - y} m ${toX} ${792 - toY} l S\n`;
const grid = (rows: string[][], xs: number[], top = 200) =>
  rows
    .flatMap((cells, row) => cells.map((cell, column) => (cell ? at(xs[column]!, top + 18 * row, cell) : "")))
    .join("");
const readPages = async (...pages: string[]) => (await read("a.pdf", pdfOfPages(pages)))[0];
const rowsOf = (body: string) =>
  body
    .split("\n")
    .filter((row) => row.startsWith("|") && !row.includes("---"))
    .map((row) =>
      row
        .slice(1, -1)
        .split("|")
        .map((cell) => cell.trim()),
    );

const TITLE = at(72, 100, "Hire", 20);
const PRICES = [
  ["Bike", "Half day", "Full day"],
  ["City bike", "$10", "$16"],
  ["Tandem", "", "$35"],
  ["Cargo bike", "$22", ""],
];

test("any table keeps its rows and its empty cells, however its figures are aligned", async () => {
  const price = fc.option(
    fc.integer({ min: 1, max: 9_999 }).map((number) => `$${number}`),
    { nil: "", freq: 4 },
  );
  const rows = fc.array(fc.tuple(price, price, price), { minLength: 1, maxLength: 8 });
  const property = fc.asyncProperty(rows, fc.constantFrom(0, 0.5, 1), async (figures, alignment) => {
    const table = [
      ["Room", "Night", "Week", "Month"],
      ...figures.map((cells, row) => [`Room ${row}`, ...cells]),
      ["Suite", "$1", "$2", "$3"],
    ];
    const cells = table.flatMap((cells, row) =>
      cells.map((cell, column) =>
        at(72 + 100 * column + (column && alignment * (60 - cell.length * 6.1)), 200 + 18 * row, cell),
      ),
    );
    const { body, warnings } = await readPages(TITLE + cells.join(""));
    expect({ rows: rowsOf(body), warnings }).toEqual({ rows: table, warnings: [] });
  });
  await fc.assert(property, { seed: 15, numRuns: 40 });
});

test("a table goes on overleaf, with or without its header", async () => {
  const xs = [72, 200, 300];
  const start = TITLE + grid(PRICES.slice(0, 2), xs, 680);
  for (const rest of [PRICES.slice(2), PRICES.toSpliced(1, 1)]) {
    expect(rowsOf((await readPages(start, grid(rest, xs, 72))).body)).toEqual(PRICES);
  }
});

test("in a ruled table a merged cell holds for all that it covers, under both header rows", async () => {
  const across = [186, 222, 240, 258].map((y) => line(70, y, 400, y)).join("") + line(190, 204, 400, 204);
  const down = [70, 190, 400].map((x) => line(x, 186, x, 258)).join("") + line(290, 204, 290, 240);
  const rows = [
    ["Room", "Winter"],
    ["", "Weekday", "Weekend"],
    ["Double", "$85", "$99"],
    ["Suite", "$200"],
  ];
  expect(rowsOf((await readPages(TITLE + across + down + grid(rows, [74, 200, 300]))).body)).toEqual([
    ["Room", "Winter Weekday", "Winter Weekend"],
    ["Double", "$85", "$99"],
    ["Suite", "$200", "$200"],
  ]);
});

test("a figure that lies across two columns of an unruled table is warned of", async () => {
  const { warnings } = await readPages(
    TITLE + grid(PRICES, [72, 200, 260]) + at(72, 272, "Trailer") + at(215, 272, "$5 a ride, or $9"),
  );
  expect(warnings).toMatchObject([{ kind: "tableUnread", source: expect.stringContaining("Trailer $5 a ride") }]);
});

test("dots that lead to a price are a gap", async () => {
  const menu = at(72, 200, `Soup ${".".repeat(40)} $6`) + at(72, 218, `Fish pie ${". ".repeat(18)}$14.50`);
  expect((await readPages(TITLE + menu)).body).toBe("Soup: $6\n\nFish pie: $14.50");
});

test("words that are set apart with no spaces, as TeX does, make a sentence", async () => {
  const set = (y: number, gap: number, text: string) =>
    `BT /F1 11 Tf 72 ${y} Td [(${text.split(" ").join(`) -${gap} (`)})] TJ ET\n`;
  const { body } = await readPages(set(600, 600, "Each of a rider's bags is") + set(586, 300, "weighed on a scale."));
  expect(body).toMatch(/^Each of a rider.s bags is weighed on a scale\.$/);
});

test("columns are read one after the other, in whichever order they were drawn", async () => {
  const left = ["Members may borrow up to eight", "books and keep them for", "three weeks."];
  const right = ["Rooms can be hired for", "twelve pounds an hour."];
  const byLine = grid(
    left.map((text, row) => [text, right[row] ?? ""]),
    [72, 320],
  );
  const column = (texts: string[], x: number) =>
    grid(
      texts.map((text) => [text]),
      [x],
    );
  for (const page of [byLine, column(left, 72) + column(right, 320), column(right, 320) + column(left, 72)]) {
    expect(await readPages(TITLE + page)).toMatchObject({
      body: `${left.join(" ")}\n\n${right.join(" ")}`,
      warnings: [],
    });
  }
});

test("running headers and footers go, and a sentence continues across the page", async () => {
  const margins = (page: number) =>
    at(72, 40, "Acme Ltd", 9) + at(400, 40, "Terms", 9) + at(72, 760, `Rev 3, sheet ${page + 6}`, 9);
  const first = margins(1) + TITLE + at(72, 700, "You may return any unused part within");
  expect(await readPages(first, margins(2) + at(72, 90, "30 days of the sale."))).toMatchObject({
    title: "Hire",
    body: "You may return any unused part within 30 days of the sale.",
    warnings: [],
  });
});

test("a price in the same place on each page stays, and a phone number that only a footer gives is warned of", async () => {
  const page = (price: number) =>
    at(72, 300, `Model ${price} is made of steel throughout.`) +
    at(72, 700, `Price: $${price}`) +
    at(72, 760, `Tel 020 7946 0123, page ${price}`, 9);
  const { body, warnings } = await readPages(page(10), page(11));
  expect(body).toMatch(/Price: \$10[^]*Price: \$11$/);
  expect(warnings).toMatchObject([{ kind: "phoneMissing", source: "Tel 020 7946 0123, page 11" }]);
});

test("raised pence and a struck price keep their meaning", async () => {
  const prices = at(72, 200, "$50 now $19") + at(134, 196, "99", 7) + line(72, 196.5, 90, 196.5);
  expect(await readPages(TITLE + prices)).toMatchObject({ body: "~~$50~~ now $19.99", warnings: [] });
});

test("text that runs up the page is warned of, and a page of it is read", async () => {
  const sideways = "BT /F1 11 Tf 0 1 -1 0 300 300 Tm (Open daily.) Tj ET\n";
  const page = TITLE + at(72, 200, "We hire out bicycles and tandems.");
  expect((await readPages(page + sideways)).warnings).toMatchObject([{ kind: "textMissing", source: "Open daily." }]);
  expect((await readPages(page, sideways)).body).toContain("Open daily.");
});

test("Chinese prose whose figures are set apart is no table, and a tight Chinese table is one", async () => {
  const chinese = async (rows: string[][]) => {
    const stream = rows.flatMap((parts, row) =>
      parts.map((part, index) => {
        const x = 72 + parts.slice(0, index).join("").length * 10 + index * 2.5;
        return `BT /F1 10 Tf ${x} ${600 - 14 * row} Td <${Buffer.from(part, "utf16le").swap16().toString("hex")}> Tj ET`;
      }),
    );
    return (await read("a.pdf", pdfOfPages([stream.join("\n")], { chinese: true })))[0].body;
  };
  expect(
    await chinese([
      ["门票每人", "８０", "元，儿童半价。"],
      ["停车每次", "１０", "元，过夜加倍。"],
    ]),
  ).not.toContain("|");
  const table = [
    ["项目", "半天", "全天"],
    ["单车", "三十", "五十"],
  ];
  expect(rowsOf(await chinese(table))).toEqual(table);
});

test("radicals of both blocks become their characters", () => {
  expect(trueCharacters("\u2ed4票 停\u2ecb 家\u2ed3 \u2ec4\u2faf \u2f08\u2ea0 \u2ef0 ﬁ ①")).toBe(
    "门票 停车 家长 西面 人民 龙 fi ①",
  );
});
