import { expect, test } from "vitest";
import { libraryOf } from "@/lib/search/library-of";
import { rehearse } from "@/scripts/eval/tuning/rehearse";
import { readHtml } from "./read-html";

const PAGES = {
  tea: "<h1>Tea room</h1><p>A pot of tea costs £2<sup>50</sup>.</p><p>Repairs to teapots cost £40<sup>1</sup> each.</p><p><sup>1</sup> Parts are extra.</p>",
  apron: '<h1>Linen apron</h1><p>The linen apron costs <span style="text-decoration:line-through">$42</span>$30.</p>',
  delivery: `<h1>Delivery</h1><ul role="tablist"><li role="tab">France</li><li role="tab">Australia</li></ul>
    <div role="tabpanel">Delivery takes 3 days.</div><div role="tabpanel" hidden>Delivery takes 15 days.</div>`,
  plans: `<h1>Pricing</h1>${[
    ["Solo", 12],
    ["Team", 48],
  ]
    .map(
      ([name, price]) =>
        `<div><h3>${name}</h3><div><span>$</span><span>${price}</span><span>/month</span></div><ul><li>Email support</li></ul></div>`,
    )
    .join("")}`,
  rooms: `<h1>Room rates</h1><table><tr><th rowspan=2>Room<th colspan=2>Winter<tr><th>Weekday<th>Weekend<tr><td>Double<td>£85<td>£99</table>`,
};
const library = libraryOf(
  Object.entries(PAGES).map(([slug, html]) => {
    const { title, body } = readHtml(`<main>${html}</main>`, undefined).content;
    return { slug, title, body };
  }),
);

test.each([
  ["How much is a pot of tea?", "£2.50"],
  ["How much do teapot repairs cost?", "£40 [1] each"],
  ["How much does the linen apron cost?", "~~$42~~ $30"],
  ["How much is the Team plan?", "$48/month"],
  ["How long does delivery to Australia take?", "15 days"],
  [
    "What is the rate for a double room on a winter weekend?",
    "| Winter Weekend |\n| --- | --- | --- |\n| Double | £85 | £99 |",
  ],
])("%s", async (question, words) => {
  expect(await rehearse(library, [question])).toMatchObject({ kind: "answer", text: expect.stringContaining(words) });
});

test("a plan that the page does not have gets no other plan's price", async () => {
  expect((await rehearse(library, ["How much is the Enterprise plan?"])).kind).not.toBe("answer");
});
