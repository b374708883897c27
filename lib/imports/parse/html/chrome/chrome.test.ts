import { describe, expect, test } from "vitest";
import { findRepeats } from "@/lib/imports/repeats";
import { readHtml } from "../read-html";

const ADDRESS = "https://salon.example/cuts";
const MENU = '<a href="/">Home</a> <a href="/cuts">Cuts</a> <a href="/about">About</a>';
const NAMES =
  "recommended social-media google-ads foot-care footer sidebar related comments newsletter share popup nav".split(" ");
const blocksOf = (html: string): string[] => readHtml(html, ADDRESS).content.body.split("\n\n");

test.each([
  ["main", (inner: string) => `<main><h1>Cuts</h1>${inner}</main>`],
  [
    "main, after an article",
    (inner: string) => `<main><article><h1>Cuts</h1><p>${"We cut hair. ".repeat(200)}</p></article>${inner}</main>`,
  ],
  ["a page with no main", (inner: string) => `<div id="content"><h1>Cuts</h1><div>${inner}</div></div>`],
])("no class name drops text from %s", (_where, page) => {
  const inner = NAMES.map((name) => `<div class="${name}" id="${name}"><p>About ${name}.</p></div>`).join("");
  expect(blocksOf(page(inner)).slice(-NAMES.length)).toEqual(NAMES.map((name) => `About ${name}.`));
});

test.each([
  [
    "WordPress",
    `<title>Cuts – Salon</title><a class="skip-link screen-reader-text" href="#c">Skip to content</a>
    <header><p class="site-title"><a href="/">Salon</a></p><nav>${MENU}</nav></header>
    <main id="c"><div class="crumbs"><a href="/">Home</a> » Cuts</div><article><header><h1>Cuts</h1><div>Posted on <time>4 July 2022</time> by <a href="/sam">Sam</a></div></header>
      <div><p>A cut costs £30.</p><div><h3>Share this:</h3><ul><li><a href="/cuts?share=x">X</a></li></ul></div></div>
      <footer>Posted in <a rel="category tag" href="/hair">Hair</a></footer></article>
      <section><h2>You may also like</h2><div><h3><a href="/a">Fringes</a></h3><p>Why they are back in fashion this year.</p></div></section>
      <div id="comments"><ol><li class="comment"><p>It was free for me.</p></li></ol></div></main>
    <aside><h2>Recent posts</h2><ul><li><a href="/a">Fringes</a></li></ul></aside><footer>Tel: 0113 496 0123 © Salon</footer>`,
  ],
  [
    "Wix",
    `<title>Cuts | Salon</title><div id="SITE_CONTAINER"><div><header id="SITE_HEADER"><nav>${MENU}</nav></header>
    <main id="PAGES_CONTAINER"><section><div><h1><span>Cuts</span></h1></div><div><p><span>A cut costs </span><span>£30.</span></p><p><span>\u200b</span></p></div></section></main>
    <footer id="SITE_FOOTER"><p>Made with care</p></footer></div></div>`,
  ],
  [
    "a Chinese CMS",
    `<title>Cuts_某某沙龙</title><div class="top">欢迎光临！服务热线：400-820-8820</div><div class="header"><div class="logo"><a href="/">某某沙龙</a></div></div><div class="nav">${MENU}</div>
    <div class="wrap"><div class="left"><h3>栏目导航</h3><ul class="leftmenu"><li><a href="/a">公司简介</a><li><a href="/b">联系我们</a></ul></div>
      <div class="right"><div class="position">当前位置：<a href="/">首页</a> &gt; 服务</div><h1>Cuts</h1><div class="info">发布时间：2024-03-05 浏览：128</div>
      <div class="content"><p>A cut costs £30.</p></div><div><p>上一篇：<a href="/a">烫发</a></p><p>下一篇：没有了</p></div></div></div>
    <div class="foot">版权所有 某某沙龙 沪ICP备12345678号</div>`,
  ],
  [
    "Docusaurus",
    `<title>Cuts | Salon</title><nav>${MENU}</nav><aside><nav>${MENU}</nav></aside><main><article><div><button>On this page</button></div>
      <div><header><h1>Cuts</h1></header><p>A cut costs £30.</p></div><div><p>Was this page helpful?</p><button>Yes</button><button>No</button></div>
      <footer><a href="https://git.example/salon/edit/main/cuts.md">Edit this page</a></footer></article>
      <ul><li><a href="#a">Short</a></li><li><a href="#b">Long</a></li></ul></main>`,
  ],
  [
    "a hero in the header",
    `<title>Cuts</title><header><nav>${MENU}</nav><h1>Cuts</h1><p>A cut costs £30.</p></header><main><img src="a.png"><p>\u200b</p></main>`,
  ],
])("a page from %s is its content alone, with no warning", (_maker, html) =>
  expect(readHtml(html, ADDRESS).content).toMatchObject({ title: "Cuts", body: "A cut costs £30.", warnings: [] }),
);

test("a card's header and footer are content on a page with no main", () => {
  const card = (tag: string): string =>
    `<div class="card"><${tag} class="header">Trim</${tag}><p>Dry hair only.</p><footer>Walk in</footer></div>`;
  expect(
    blocksOf(`<header>Salon</header><h1>Cuts</h1>${card("header")}${card("div")}<footer>Since 1990</footer>`),
  ).toEqual(["Trim", "Dry hair only.", "Walk in", "Trim", "Dry hair only.", "Walk in"]);
});

test("a hero's claim over its buttons is content, ahead of the first h1", () => {
  const hero = '<section><h3>Cuts for every kind of curly hair</h3><a href="/book">Book</a></section>';
  expect(blocksOf(`<title>Salon</title><main>${hero}<h1>Why us?</h1><p>We listen.</p></main>`)[0]).toBe(
    "### Cuts for every kind of curly hair",
  );
});

test("an aside is content inside main, and beside it where it states a fact", () => {
  const html = `<aside><p>A deposit of £10 is due.</p></aside><main><h1>Cuts</h1><p>We cut.</p><aside class="sidebar">Dogs are welcome.</aside></main><div>Follow us!</div>`;
  expect(blocksOf(html)).toEqual(["We cut.", "Dogs are welcome.", "A deposit of £10 is due."]);
});

test.each([
  [
    "<title>Nuts</title><div><h1>Allergy Centre</h1><p>Care for all.</p></div><div><h2>Nuts</h2><p>Text.</p></div>",
    "Nuts",
  ],
  ["<title>花生过敏_某某医院</title><h1>健康科普</h1><h3>花生过敏</h3><p>正文。</p>", "花生过敏"],
  [
    "<title>Pricing | Salon</title><main><h1>Fair plans</h1><p>Text.</p><h2>Pricing</h2><p>More.</p></main>",
    "Fair plans",
  ],
])("the title of %s", (html, title) => expect(readHtml(html, ADDRESS).content.title).toBe(title));

describe("what a site repeats", () => {
  const PAGES = ["Cuts", "Colour", "Perms", "Beards"];
  const readSite = (page: (name: string) => string): ReturnType<typeof readHtml>["content"][] => {
    const read = (name: string, repeats?: ReturnType<typeof findRepeats>) =>
      readHtml(page(name), `https://salon.example/${name}`, repeats);
    const repeats = findRepeats(PAGES.map((name) => read(name).lines));
    return PAGES.map((name) => read(name, repeats).content);
  };

  test("is dropped around the content, though nothing marks it", () => {
    const pages = readSite(
      (
        name,
      ) => `<div class="a"><div class="b">Free parking over £50</div><div class="c"><h1>${name}</h1><p>All about ${name}.</p></div>
        <div class="d"><p>The best salon in town.</p><p>12 Mill Lane, 0113 496 0123</p></div></div>`,
    );
    expect(pages).toMatchObject(PAGES.map((name) => ({ body: `All about ${name}.`, warnings: [] })));
  });

  test.each(["main", "div"])("stays inside %s where it is a price or a paragraph", (tag) => {
    const pages = readSite(
      (
        name,
      ) => `<${tag}><h1>${name}</h1><p>All about ${name}.</p><p>We use no ammonia.</p><div class="cost">Every visit is £30.</div>
        <div class="more">Like what you read? <a href="/join">Join our list</a></div></${tag}><footer>Free tea over £20</footer>`,
    );
    expect(pages).toMatchObject(
      PAGES.map((name) => ({ body: `All about ${name}.\n\nWe use no ammonia.\n\nEvery visit is £30.`, warnings: [] })),
    );
  });

  test("is said once where it is a box of prose inside the content", () => {
    const pages = readSite(
      (name) =>
        `<main><h1>${name}</h1><p>All about ${name}.</p><div>We are a family firm, and proud of it.</div></main>`,
    );
    expect(pages.map(({ body }) => body.includes("family firm"))).toEqual([true, false, false, false]);
  });

  test("tells the site's sidebar from a page's own", () => {
    const pages = readSite(
      (name) =>
        `<main><h1>${name}</h1><p>About ${name}.</p></main><aside>Gift cards from £25.</aside><aside>Come with clean hair for ${name}.</aside>`,
    );
    expect(pages[1]).toMatchObject({ body: "About Colour.\n\nCome with clean hair for Colour.", warnings: [] });
  });

  test("cannot be told from one page at several addresses", () =>
    expect(findRepeats(PAGES.map(() => ["Back soon"]))).toBeUndefined());
});

describe("warnings", () => {
  const warningsOf = (html: string, after = "") =>
    readHtml(`<main><h1>Cuts</h1><p>We cut hair.</p>${html}</main>${after}`, ADDRESS).content.warnings;

  test("a price in the footer of a lone page", () =>
    expect(warningsOf("", "<footer>Home visits are £15 extra. © Salon</footer>")).toEqual([
      { kind: "priceMissing", source: "Home visits are £15 extra. © Salon", article: "Cuts\nWe cut hair." },
    ]));

  test("a phone number that is neither in the article nor offered as a site fact", () =>
    expect(
      warningsOf("", "<footer><p>Tel: 0113 496 0123 Fax: 0113 496 0124</p><p>Out of hours, 07700 900123</p></footer>"),
    ).toMatchObject([{ kind: "phoneMissing", source: expect.stringContaining("07700 900123") }]));

  test("a large part outside main", () =>
    expect(
      warningsOf("", `<div><p>${"Our stylists train for years before they cut. ".repeat(12)}</p></div>`),
    ).toMatchObject([{ kind: "textMissing", source: expect.stringContaining("Our stylists") }]));

  test("a hidden price", () =>
    expect(warningsOf("<p hidden>Staff pay £5.</p>")).toEqual([
      { kind: "hiddenLeftOut", source: "Staff pay £5.", article: "" },
    ]));

  test.each([
    ["icons with no name", "<tr><td>Wash<td><svg><path d='M1 1'/></svg>", "Service | Plus\nWash | ▣"],
    ["a table inside it", "<tr><td>Wash<td><table><tr><td>Long<td>£9</table>", "Service | Plus\nWash | Long £9"],
  ])("a table with %s", (_what, row, source) =>
    expect(warningsOf(`<table><tr><th>Service<th>Plus${row}</table>`)).toMatchObject([{ kind: "tableUnread", source }]),
  );
});
