import fc from "fast-check";
import { expect, test } from "vitest";
import { readHtml } from "./read-html";

/** Markup, and the figure as a reader would say it. */
type Figure = { html: string; said: string };
type Box = (inner: string, id: string, name: string) => string;

const SPELLINGS: ((whole: number, cents: number) => Figure)[] = [
  (whole) => ({ html: `£${whole}`, said: `£${whole}` }),
  (whole) => ({ html: `${whole}元`, said: `${whole}元` }),
  (whole) => ({ html: `${whole} days`, said: `${whole} days` }),
  (whole) => ({ html: `<b>${whole}</b>%`, said: `${whole}%` }),
  (whole, cents) => ({ html: `$${whole}<sup>${cents}</sup>`, said: `$${whole}.${cents}` }),
  (whole, cents) => ({
    html: `<sup>€</sup><span class="a">${whole}</span><span class="cents">${cents}</span>`,
    said: `€${whole}.${cents}`,
  }),
  (whole, cents) => ({ html: `£${whole}<sup>${1 + (cents % 9)}</sup>`, said: `£${whole}` }),
  (whole) => ({ html: `<strike>£${whole}</strike>`, said: `~~£${whole}~~` }),
  (whole) => ({ html: `<span style="text-decoration:line-through">¥${whole}</span>`, said: `~~¥${whole}~~` }),
  (whole, cents) => ({
    html: `<span class="a">£${whole}</span><span class="b">${cents} min</span>`,
    said: `£${whole}`,
  }),
  (whole, cents) => ({ html: `0113 4${cents} ${whole}`, said: `0113 4${cents} ${whole}` }),
];

const LINES: Box[] = [
  (figure) => `<p>It comes to ${figure} in all.</p>`,
  (figure, _id, name) => `<div class="${name}">${figure}</div>`,
  (figure) => `<h3>${figure}</h3>`,
  (figure) => `<ul><li><i class="fa fa-check"></i> Up to ${figure}</li></ul>`,
  (figure) =>
    `<table><tr><th rowspan=2>Room<th colspan=2>Winter<tr><th>Week<th>Weekend<tr><td>Double<td colspan=2>${figure}</table>`,
  (figure, id) =>
    `<a href="/${id}"><h3>Gift box</h3><span>${figure}</span></a><p>Wrapped by hand in the shop, and sent out the same day.</p>`,
  (figure) =>
    `<form action="/cart"><label>Choose ${figure}</label><input name="note"><button>Add to cart</button></form>`,
  (figure) => `<button>Take ${figure}</button>`,
];

const BOXES: Box[] = [
  ...["div", "section", "aside", "header", "footer", "article", "form"].map(
    (tag): Box =>
      (inner, _id, name) =>
        `<${tag} class="${name}">${inner}</${tag}>`,
  ),
  (inner) => `<details><summary>Small print</summary>${inner}</details>`,
  (inner, id) => `<button aria-controls="${id}">Terms</button><div id="${id}" hidden>${inner}</div>`,
  (inner) =>
    `<div><ul role="tablist"><li role="tab">One</li><li role="tab">Two</li></ul><div role="tabpanel">Nothing.</div><div role="tabpanel" style="display:none">${inner}</div></div>`,
];

const NAMES = [
  "card",
  "plan--recommended",
  "social-media",
  "ads",
  "footer",
  "sidebar",
  "related",
  "share",
  "comments",
  "promo popup",
];
const MENU = '<nav><a href="/">Home</a><a href="/shop">Shop</a></nav>';
const LAYOUTS = [
  (content: string) => `<header>${MENU}</header><main>${content}</main><footer>© Shop</footer>`,
  (content: string) => `<main><article>${content}</article></main>`,
  (content: string) =>
    `<div class="header">${MENU}</div><div id="content">${content}</div><div class="footer">© Shop</div>`,
  (content: string) =>
    `<main><!--$?--><template id="B:0"></template>Wait<!--/$--></main><div hidden id="S:0">${content}</div>`,
];

const part = fc.record({
  spell: fc.constantFrom(...SPELLINGS),
  cents: fc.integer({ min: 10, max: 99 }),
  line: fc.constantFrom(...LINES),
  boxes: fc.array(fc.constantFrom(...BOXES), { maxLength: 3 }),
  name: fc.constantFrom(...NAMES),
});

test("every figure in a page's visible content stands unchanged in its article, or is warned of", () => {
  const property = fc.property(
    fc.array(part, { minLength: 1, maxLength: 6 }),
    fc.constantFrom(...LAYOUTS),
    (parts, layout) => {
      // No two figures are alike, so that one cannot stand in for another.
      const figures = parts.map(({ spell, cents }, at) => spell(1_000 * (at + 1) + cents, cents));
      const content = parts.map(({ line, boxes, name }, at) =>
        boxes.reduce(
          (inner, box, depth) => box(inner, `p${at}-${depth}`, name),
          line(figures[at]!.html, `p${at}`, name),
        ),
      );
      const html = layout(`<h1>Prices</h1><p>What we charge.</p>${content.join("")}`);
      const { body, warnings = [] } = readHtml(html, "https://shop.example/prices").content;
      const warned = warnings.map(({ source }) => source).join("\n");
      for (const { said } of figures) {
        const stands = (text: string, figure: string): boolean =>
          new RegExp(`(?<![\\d.,])${figure.replace(/[$.]/g, "\\$&")}(?![.,]?\\d)`).test(text);
        const isSafe = stands(body.replaceAll("*", ""), said) || stands(warned, said.replaceAll("~", ""));
        expect(isSafe, `${said} in\n${html}\nbecame\n${body}`).toBe(true);
      }
    },
  );
  fc.assert(property, { seed: 15, numRuns: Number(process.env.PAGES ?? 300) });
}, 120_000);
