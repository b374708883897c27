import { expect, test } from "vitest";
import { read } from "@/tests/support/read-file";
import { readFile } from "./read-file";

const TABS = "### Cash\n\nAt the desk.\n\n### Card\n\nOnline.";

test.each([
  [
    "a.mdx",
    `import Tabs from '@theme/Tabs';\nimport {\n  Card,\n} from './cards';\nexport const year = 2026;\n\n<Tabs\n  values={[{label: 'Card', value: 'b'}, {label: 'Cash', value: 'a'}]}>\n<TabItem value="a">\n\nAt the desk.\n\n</TabItem>\n<TabItem value="b">\n\nOnline.\n\n</TabItem>\n</Tabs>\n\n{/* It was\n30 */}`,
  ],
  [
    "a.mdx",
    "<Tabs items={['Cash', 'Card']}>\n  <Tabs.Tab>At the desk.</Tabs.Tab>\n  <Tabs.Tab>\n    Online.\n  </Tabs.Tab>\n</Tabs>",
  ],
  ["a.md", '<Tabs>\n  <Tab title="Cash">At the desk.</Tab>\n  <Tab title="Card">Online.</Tab>\n</Tabs>\n\n<!-- 30 -->'],
  ["a.md", '=== "Cash"\n\n    At the desk.\n\n=== "Card"\n\n    Online.'],
])("each tab of %s stands under its label: %#", async (path, text) => {
  const [{ body, warnings = [] }] = await read(path, text);
  expect({ body, warnings }).toEqual({ body: TABS, warnings: [] });
});

test.each([
  [":::tip Keep your key\nIt is in the receipt.\n:::", "**Keep your key**\n\nIt is in the receipt."],
  ['!!! note "Mind"\n    The step.', "**Mind**\n\nThe step."],
  ['{{< tab name="Linux" >}}\nUse apt.\n{{< /tab >}}', "**Linux**\n\nUse apt."],
  ["Hi.{% comment %}\nCode STAFF50\n{% endcomment %}", "Hi."],
  ["Hi.\n\n%% Code STAFF50 %%\n\n[//]: # (Code STAFF50)", "Hi."],
  ["£2<sup>50</sup> or £3^50^, was <strike>£9</strike>", "£2.50 or £3.50, was ~~£9~~"],
  ['```\n=== "Cash"\n\n    {/* kept */}\n```', '```\n=== "Cash"\n\n    {/* kept */}\n```'],
])("%j reads as %j", async (text, body) => expect(await read("a.md", text)).toMatchObject([{ body }]));

test("MDX's written values are filled in, and what would have to be run is warned of", async () => {
  const text =
    'export const fee = "£12"\n\nIt is {fee}.\n\nTax is {(globalThis.ran = 2)}%.\n\nPay <Price amount={30} />.';
  const [{ body, warnings }] = await read("a.mdx", text);
  expect(body).toMatch(/^It is £12\./);
  expect(warnings).toMatchObject([{ article: "Tax is %." }, { source: "Pay <Price amount={30} />." }]);
  expect("ran" in globalThis).toBe(false);
});

test.each([
  ["---\ntitle: Fees\nsummary: a: b\nx: 1\n---\nText.", "summary: a: b"],
  ['+++\nx = 1\ntitle = "Fees\n+++\nText.', 'title = "Fees'],
  ['{\n  "title": "Fees"\n  "x": 1\n}\nText.', '"x": 1'],
])("a mistake in %j is pointed out in both languages", async (text, line) => {
  await expect(
    readFile({ path: "a.md", bytes: Buffer.from(text), permalink: "", encoding: "utf-8" }),
  ).rejects.toMatchObject({
    reason: { en: expect.stringContaining(`before “${line}”. Check`), zh: expect.stringContaining(`位置在“${line}”`) },
  });
});
