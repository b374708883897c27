import { describe, expect, test } from "vitest";
import { readHtml } from "./read-html";

type Case = [name: string, html: string, markdown: string];

function readsAs(_name: string, html: string, markdown: string): void {
  const page = readHtml(`<title>Page</title><main><h1>Page</h1>${html}</main>`, "https://shop.example/page");
  expect(page.problem).toBeUndefined();
  expect(page.content).toMatchObject({ title: "Page", body: markdown, warnings: [] });
}

const lines = (...blocks: string[]): string => blocks.join("\n\n");
const table = (head: string[], ...rows: string[][]): string =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

describe("raised text", () => {
  test.each<Case>([
    ["pence", "<p>Tea is £2<sup>50</sup> a cup.</p>", "Tea is £2.50 a cup."],
    ["a raised sign and cents", "<p><sup>$</sup>19<sup>99</sup>/mo</p>", "$19.99/mo"],
    ["cents with their point", "<p>$1,299<sup>.00</sup> or $5.<sup>25</sup></p>", "$1,299.00 or $5.25"],
    ["a sign that follows", "<p>19<sup>99</sup> € und 68<sup>50</sup>元</p>", "19,99 € und 68.50元"],
    ["an inline style", '<p>Now £7<span style="vertical-align: super; font-size:60%">95</span></p>', "Now £7.95"],
    ["a smaller span", '<p><span class="text-5xl">$24</span><span class="text-sm">95</span> each</p>', "$24.95 each"],
    [
      "a page builder's price table",
      `<div class="t__price"> <span class="t__currency">$</span> <span class="t__integer-part"> 39 </span>
        <div class="t__after-price"> <span class="t__fractional-part">99</span> </div></div>`,
      "$39.99",
    ],
    ["one figure in two like spans", "<p><span>£19</span><span>99</span> in all</p>", "£1999 in all"],
    [
      "a footnote",
      "<p>Repairs cost £40<sup>1</sup>.</p><p><sup>1</sup>Parts are extra.</p>",
      lines("Repairs cost £40 [1].", "[1] Parts are extra."),
    ],
    ["a linked footnote", '<p>It is £40<sup><a href="#fn12">12</a></sup> a year.</p>', "It is £40 [12] a year."],
    ["a footnote after pence", "<p>It is £4.50<sup>12</sup> a day<sup>2</sup>.</p>", "It is £4.50 [12] a day [2]."],
    [
      "units, powers and ordinals",
      "<p>40 m<sup>2</sup>, 10<sup>6</sup> cycles, 1<sup>st</sup> floor, CO<sub>2</sub></p>",
      "40 m², 10^6 cycles, 1st floor, CO2",
    ],
    ["minutes", "<p>From 9<sup>30</sup> to 17<sup>00</sup></p>", "From 9:30 to 17:00"],
    ["a fraction", "<p>Allow 1<sup>1</sup>/<sub>2</sub> hours.</p>", "Allow 1 1/2 hours."],
  ])("%s", readsAs);
});

describe("prices", () => {
  test.each<Case>([
    ["strike", "<p><strike>£40</strike>£30</p>", "~~£40~~ £30"],
    [
      "an inline style",
      '<p>原价<span style="TEXT-DECORATION: line-through">¥199</span>现价¥99</p>',
      "原价 ~~¥199~~ 现价¥99",
    ],
    ["a utility class", '<p><span class="text-sm line-through">$9</span> <b>$7</b></p>', "~~$9~~ **$7**"],
    [
      "the page's own style",
      '<style>.c4{text-decoration:line-through}</style><p><span class="c4">£9</span> £7</p>',
      "~~£9~~ £7",
    ],
    [
      "a theme's name for it",
      '<p><span class="old-price">£90</span><span class="new-price">£70</span></p>',
      "~~£90~~ £70",
    ],
    ["two strokes", '<p><del><s class="line-through">£9 </s></del>£7</p>', "~~£9~~ £7"],
    [
      "several sentences",
      "<del><p>Entry is £5. Dogs go free.</p><p>Cash only.</p></del>",
      lines("~~Entry is £5.~~ ~~Dogs go free.~~", "~~Cash only.~~"),
    ],
    [
      "WooCommerce",
      `<p class="price"><del aria-hidden="true"><bdi><span>£</span>42.00</bdi></del> <span class="screen-reader-text">Original price was: £42.00.</span><ins aria-hidden="true"><bdi><span>£</span>30.00</bdi></ins><span class="screen-reader-text">Current price is: £30.00.</span></p>
      <form class="cart"><label class="screen-reader-text">Quantity</label><input type="number"><button>Add to basket</button></form>`,
      "~~£42.00~~ £30.00",
    ],
    ...(
      [
        ["price--on-sale", lines("Regular price ~~$42~~ Sale price $30", "Sale")],
        ["price--sold-out", lines("Regular price $30", "Sold out")],
        ["", "Regular price $30"],
      ] as const
    ).map(([state, shown]): Case => [
      `Shopify ${state}`,
      `<div class="price ${state}"><div class="price__regular"><span class="visually-hidden">Regular price</span><span>$30</span></div>
        <div class="price__sale"><span class="visually-hidden">Regular price</span><s>$42</s><span class="visually-hidden">Sale price</span><span>$30</span></div>
        <span class="price__badge-sale">Sale</span><span class="price__badge--sold-out">Sold out</span></div>`,
      shown,
    ]),
    [
      "a buying form",
      `<span class="badge badge--soldout">Sold out</span><form action="/cart/add"><p>£18</p><select><option value="">Choose</option><option>250 g – £18</option><option>1 kg – £60</option></select>
        <button>Subscribe for £15</button></form>`,
      lines("£18", "- 250 g – £18\n- 1 kg – £60", "Subscribe for £15"),
    ],
    [
      "Bootstrap's cards",
      `<div class="card"><header><h4>Pro</h4></header><h1>$15<small>/mo</small></h1><button>Get started</button><footer>Cancel any time</footer></div>`,
      lines("#### Pro", "$15/mo", "Cancel any time"),
    ],
    [
      "a price in pieces",
      "<h3>Team</h3><div><div>$</div><div>48</div><div>/month</div></div>",
      lines("### Team", "$48/month"),
    ],
    [
      "neighbours that only a style sets apart",
      '<p><span class="name">Haircut</span><span class="cost">£25</span><span class="length">30 min</span></p>',
      "Haircut £25 30 min",
    ],
    [
      "linked headings",
      ["Cut", "Colour", "Perm"]
        .map((name, at) => `<a href="/${name}"><h3>${name}</h3><span>£${at + 2}0</span></a>`)
        .join(""),
      lines("### Cut", "£20", "### Colour", "£30", "### Perm", "£40"),
    ],
    ["a picture", '<p><img src="a.png" alt="Lunch for £9"><img src="b.png" alt="Our chef"></p>', "Lunch for £9"],
  ])("%s", readsAs);
});

describe("tabs", () => {
  const [uk, eu] = ["<p>It costs £4.</p>", "<p>It costs £9.</p>"];
  test.each([
    [
      "ARIA",
      `<div role="tablist"><button role="tab" id="a">UK</button><button role="tab" id="b">Europe</button></div>
      <div role="tabpanel" aria-labelledby="a">${uk}</div><div role="tabpanel" aria-labelledby="b" hidden>${eu}</div>`,
    ],
    [
      "Bootstrap",
      `<nav><ul class="nav nav-tabs"><li><a data-toggle="tab" href="#a">UK</a></li><li><button data-bs-target="#b">Europe</button></li></ul></nav>
      <div class="tab-content"><div class="tab-pane active" id="a">${uk}</div><div class="tab-pane fade" id="b">${eu}</div></div>`,
    ],
    [
      "Docusaurus",
      `<div class="tabs-container"><ul role="tablist"><li role="tab">UK</li><li role="tab">Europe</li></ul>
      <div class="margin-top--md"><div role="tabpanel">${uk}</div><div role="tabpanel" hidden>${eu}</div></div></div>`,
    ],
    [
      "MkDocs",
      `<div class="tabbed-set"><input type="radio" id="a"><input type="radio" id="b"><div class="tabbed-labels"><label for="a">UK</label><label for="b">Europe</label></div>
      <div class="tabbed-content"><div class="tabbed-block">${uk}</div><div class="tabbed-block">${eu}</div></div></div>`,
    ],
    [
      "Elementor",
      `<div role="tablist"><div role="tab" aria-controls="a">UK</div><div role="tab" aria-controls="b">Europe</div></div>
      <div><div role="tab" aria-controls="a">UK</div><div id="a" role="tabpanel">${uk}</div><div role="tab" aria-controls="b">Europe</div><div id="b" role="tabpanel" hidden>${eu}</div></div>`,
    ],
    [
      "Alpine",
      `<div><button @click="t=1">UK</button><button @click="t=2">Europe</button></div><div x-show="t==1">${uk}</div><div x-show="t==2" style="display:none">${eu}</div>`,
    ],
    [
      "Tailwind",
      `<button>UK</button><button>Europe</button><section class="p-4">${uk}</section><section class="p-4 hidden">${eu}</section>`,
    ],
    [
      "a handler",
      `<style>.city{display:none}</style><p><span onclick="show('a')">UK</span> <span onclick="show('b')">Europe</span></p>
      <div id="a" class="city" style="display:block">${uk}</div><div id="b" class="city">${eu}</div>`,
    ],
    [
      "SuperSlide",
      `<div class="hd"><ul><li class="on">UK</li><li>Europe</li></ul></div><div class="bd"><div>${uk}</div><div>${eu}</div></div>`,
    ],
    [
      "radio buttons",
      `<div class="tabs"><input type="radio" id="a"><label for="a">UK<i>+</i></label><div>${uk}</div><input type="radio" id="b"><label for="b">Europe</label><div>${eu}</div></div>`,
    ],
    [
      "Layui",
      `<ul class="layui-tab-title"><li class="layui-this">UK</li><li>Europe</li></ul>
      <div class="layui-tab-content"><div class="layui-tab-item layui-show">${uk}</div><div class="layui-tab-item">${eu}</div></div>`,
    ],
  ])("%s", (name, html) => readsAs(name, html, lines("### UK", "It costs £4.", "### Europe", "It costs £9.")));

  test("a panel's headings go under its label, and what follows the tabs does not", () =>
    readsAs(
      "",
      `<h2>Post</h2><div role="tablist"><b role="tab">UK</b><b role="tab">Europe</b></div>
      <div role="tabpanel"><h2>Cost</h2>${uk}</div><div role="tabpanel" hidden><h2>Cost</h2>${eu}</div><p>Every parcel is tracked to the door.</p>`,
      lines(
        "## Post",
        "### UK",
        "#### Cost",
        "It costs £4.",
        "### Europe",
        "#### Cost",
        "It costs £9.",
        "## Post",
        "Every parcel is tracked to the door.",
      ),
    ));
});

describe("collapsed answers", () => {
  test.each([
    [
      "details",
      (q: string, a: string) => `<details><summary><span>${q}</span><svg></svg></summary><p>${a}</p></details>`,
    ],
    [
      "Bootstrap",
      (q: string, a: string) =>
        `<div><h3><button data-bs-target="#${q}">${q}</button></h3><div id="${q}" class="collapse"><div>${a}</div></div></div>`,
    ],
    ["a button", (q: string, a: string) => `<div><button>${q}</button><div class="hidden">${a}</div></div>`],
    [
      "a button and a linked style",
      (q: string, a: string) => `<button class="accordion">${q}</button><div class="x">${a}</div>`,
    ],
    [
      "bare pairs",
      (q: string, a: string) => `<div class="t">${q}</div><div class="c" style="display: none">${a}</div>`,
    ],
    ["items", (q: string, a: string) => `<div><h3>${q}</h3><p hidden>${a}</p></div>`],
    ["until found", (q: string, a: string) => `<h3>${q}</h3><div hidden="until-found">${a}</div>`],
    ["a definition list", (q: string, a: string) => `<dl><dt>${q}</dt><dd style="display:none">${a}</dd></dl>`],
    [
      "the page's own style",
      (q: string, a: string) =>
        `<style>.a{display:none} input:checked~.a{display:block}</style><div><input type="checkbox" id="${q}"><label for="${q}">${q}</label><div class="a">${a}</div></div>`,
    ],
    [
      "JSON-LD alone",
      (q: string, a: string) =>
        `<h3><button aria-controls="${q}">${q}</button></h3><div id="${q}" hidden></div>
        <script type="application/ld+json">{"@type":"Question","name":"${q}","acceptedAnswer":{"text":"<p>${a}</p>"}}</script>`,
    ],
  ])("%s", (name, item) =>
    readsAs(
      name,
      item("Parking", "It is £2.") + item("Dogs", "On a lead."),
      lines("### Parking", "It is £2.", "### Dogs", "On a lead."),
    ),
  );

  test.each<Case>([
    [
      "read more",
      '<p>We bake daily. <span style="display:none">A loaf is £3.</span></p><button>Read more</button>',
      "We bake daily. A loaf is £3.",
    ],
    [
      "a dialog that the content opens",
      '<button data-bs-target="#s">Size guide</button><div class="modal" id="s"><p>Small is 86 cm.</p></div>',
      lines("### Size guide", "Small is 86 cm."),
    ],
  ])("%s", readsAs);
});

describe("what nobody sees", () => {
  test.each([
    ["an attribute", "<h2></h2><div hidden>Staff code SECRET</div>"],
    ["a class", '<p class="d-none">Staff code SECRET</p>'],
    ["the page's own style", '<style>.x p{display:none}</style><div class="x"><p>Staff code SECRET</p></div>'],
    ["off the screen", '<div style="position:absolute; left:-9999px">Cheap pills</div>'],
    [
      "a form's thanks",
      '<form><input type="email"><button>Join</button></form><div style="display:none">Thank you!</div>',
    ],
    ["a copy for phones", '<p class="md:hidden">We open at 9.</p>'],
  ])("%s", (name, html) => readsAs(name, `<p class="hidden md:block">We open at 9.</p>${html}`, "We open at 9."));
});

describe("tables", () => {
  const compared = (yes: string, no: string): string =>
    `<table><tr><th>Feature<th>Plus<th>Basic<tr><td>Backups<td>${yes}<td>${no}</table>`;
  test.each([
    ["Font Awesome", '<i class="fa-solid fa-check fa-2x"></i>', '<i class="fas fa-times"></i>'],
    ["Bootstrap", '<svg class="bi"><use xlink:href="#check"/></svg>', '<i class="bi bi-x-lg"></i>'],
    ["Material", '<span class="material-icons">check_circle</span>', '<span class="material-icons">close</span>'],
    ["a title", "<svg><title>Yes</title></svg>", '<span title="No"><svg></svg></span>'],
    ["a file's name", '<img src="/i/tick.png">', '<img src="/i/cross.png" alt="">'],
    ["check boxes", '<input type="checkbox" disabled checked>', '<input type="checkbox" disabled>'],
  ])("icons by %s", (name, yes, no) =>
    readsAs(name, compared(yes, no), table(["Feature", "Plus", "Basic"], ["Backups", "Yes", "No"])),
  );

  test.each<Case>([
    [
      "cells that a style sheet fills",
      '<table><tr><th><th>Plus<th>Basic<tr><th>Backups<td class="yes"><td aria-label="No"><tr><th>Support<td><td></table>',
      table(["", "Plus", "Basic"], ["Backups", "Yes", "No"], ["Support", "", ""]),
    ],
    [
      "a crossed feature in a list",
      '<ul><li><i class="fa fa-check"></i> 每日备份</li><li><i class="fa fa-times"></i> 电话支持</li></ul>',
      "- 每日备份\n- 电话支持 (否)",
    ],
    [
      "three header rows under a title",
      `<table><thead><tr><th colspan=3>Rates<tr><td rowspan=3><th colspan=2>2025<tr><th colspan=2>Winter<tr><th>Week<th>Weekend</thead>
        <tr><th>Double<td>£85<td>£99<tr><td colspan=3>Breakfast is included.</table>`,
      lines(
        "Rates",
        table(["", "2025 Winter Week", "2025 Winter Weekend"], ["Double", "£85", "£99"]),
        "Breakfast is included.",
      ),
    ],
    [
      "header rows from an editor, with no th",
      "<table><tr><td rowspan=2>房型<td colspan=2>旺季<tr><td>平日<td>周末<tr><td>双人间<td>380元<td>480元</table>",
      table(["房型", "旺季 平日", "旺季 周末"], ["双人间", "380元", "480元"]),
    ],
    [
      "groups of rows",
      "<table><tr><th>Service<th>Price<tr><th colspan=2>Adults<tr><td>Cut<td>£30<tr><th colspan=2>Children<tr><td>Cut<td>£12</table>",
      table(["Service", "Price"], ["Adults: Cut", "£30"], ["Children: Cut", "£12"]),
    ],
    [
      "no header at all",
      "<table><tr><td>Monday<td>9:00–17:00<tr><td>Saturday<td>10:00–14:00</table>",
      table(["", ""], ["Monday", "9:00–17:00"], ["Saturday", "10:00–14:00"]),
    ],
    [
      "headings in cells",
      "<table><tr><th>Plan<th><h2>Pro</h2><tr><td>Price<td><h3>£9</h3></table>",
      table(["Plan", "Pro"], ["Price", "£9"]),
    ],
    [
      "blocks with a table's roles",
      `<div role="table"><div role="row"><span role="columnheader">Zone</span><span role="columnheader">Price</span></div>
        <div role="rowgroup"><div role="row"><span role="cell">1</span><span role="cell">£5</span></div></div></div>`,
      table(["Zone", "Price"], ["1", "£5"]),
    ],
  ])("%s", readsAs);
});

describe("scrambled emails", () => {
  const hex = Buffer.from([7, ...Buffer.from("hi@shop.example").map((byte) => byte ^ 7)]).toString("hex");
  test.each<Case>([
    [
      "Cloudflare's text",
      `<a href="/cdn-cgi/l/email-protection" data-cfemail="${hex}">[email&#160;protected]</a>`,
      "hi@shop.example",
    ],
    ["Cloudflare's link", `<a href="/cdn-cgi/l/email-protection#${hex}">Write</a>`, "[Write](mailto:hi@shop.example)"],
    [
      "Joomla",
      `<joomla-hidden-mail first="${btoa("hi")}" last="${btoa("shop.example")}">Protected</joomla-hidden-mail>`,
      "hi@shop.example",
    ],
    ["backwards", '<span style="unicode-bidi:bidi-override;direction:rtl">elpmaxe.pohs@ih</span>', "hi@shop.example"],
    ["a decoy", '<p>hi@<span style="display:none">nospam.</span>shop.example</p>', "hi@shop.example"],
  ])("%s", readsAs);
});

describe("a streamed page", () => {
  const waiting = (id: number, inner = ""): string =>
    `<!--$?--><template id="B:${id}"></template><p>One moment</p>${inner}<!--/$-->`;

  test("has its segments in their places", () => {
    const html = `<main>${waiting(0, "<!--$--><p>Skeleton</p><!--/$-->")}<p>Last.</p></main><footer>© Shop</footer>
      <div hidden id="S:0"><h1>Returns</h1>${waiting(1)}<table><tr><th>Item<th>Days</tr><template id="P:2"></template></table></div>
      <table hidden><tbody id="S:2"><tr><td>Shoes<td>45</tbody></table><div hidden id="S:1"><p>First.</p></div><script>$RC("B:0","S:0")</script>`;
    expect(readHtml(html, undefined).content).toMatchObject({
      title: "Returns",
      body: lines("First.", table(["Item", "Days"], ["Shoes", "45"]), "Last."),
    });
  });

  test("is no article if they never came", () =>
    expect(readHtml(`<main>${waiting(0)}</main><script src="/a.js"></script>`, undefined).problem).toBe("needsScript"));
});
