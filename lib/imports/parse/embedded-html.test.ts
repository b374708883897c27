import { expect, test } from "vitest";
import { withoutHtml } from "./embedded-html";
import { readFeed } from "./read-feed";

test.each([
  ["Tea is £2<sup>50</sup>, down from <strike>£3</strike>.", "Tea is £2.50, down from ~~£3~~."],
  ["Open daily.\n\n<div hidden>\n\nThe staff code is **SECRET**.\n\n</div>\n\nCash only.", "Open daily.\n\nCash only."],
  [
    `<div role="tablist"><b role="tab">UK</b><b role="tab">Europe</b></div>\n\n<div role="tabpanel">\n\n- £4\n\n</div>\n\n<div role="tabpanel" hidden>\n\n- £9\n\n</div>\n\n* Tracked`,
    "### UK\n\n- £4\n\n### Europe\n\n- £9\n\n* Tracked",
  ],
  [
    "<table>\n<tr><th>Zone</th><th>Price</th></tr>\n\n<tr><td>North</td><td>£5</td></tr>\n</table>",
    "| Zone | Price |\n| --- | --- |\n| North | £5 |",
  ],
  ["<details><summary>Parking</summary>\n\n* Behind the shop\n\n</details>", "### Parking\n\n* Behind the shop"],
])("HTML in Markdown is read as a page is: %s", (markdown, plain) => expect(withoutHtml(markdown)).toBe(plain));

test("so is a feed's entry", () => {
  const html = '<p><span style="text-decoration:line-through">£9</span> £7<sup>50</sup></p><p hidden>Draft</p>';
  const xml = `<rss version="2.0"><channel><title>News</title><item><title>Sale</title><description><![CDATA[${html}]]></description></item></channel></rss>`;
  expect(readFeed(xml, "https://shop.example/feed")[0]?.found.body).toBe("~~£9~~ £7.50");
});
