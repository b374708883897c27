import { describe, expect, test } from "vitest";
import { readHtml } from "./read-html";

const ADDRESS = "https://bikes.example/help/delivery/";
const read = (html: string, address = ADDRESS) => readHtml(html, address);

const ARTICLE = `<h1>Delivery</h1><p>We deliver <a href="../zones">across the city</a> with our own_vans.</p>
  <h2>Prices <a class="headerlink" href="#prices">¶</a></h2>
  <table><tr><td>Zone</td><td>Price</td></tr><tr><td>North | East</td><td><del>£9</del> £5</td></tr></table>
  <ul><li>Bikes<ol><li>Boxed</li><li>Built</li></ol></li><li>Parts</li></ul>
  <pre class="language-sh">track <span class="comment">--id</span> 7</pre>`;

const MARKDOWN = `We deliver [across the city](https://bikes.example/help/zones) with our own_vans.

## Prices

| Zone | Price |
| --- | --- |
| North \\| East | ~~£9~~ £5 |

- Bikes
  1. Boxed
  2. Built
- Parts

\`\`\`sh
track --id 7
\`\`\``;

const LINKS = `<a href="/">Home</a> <a href="/shop">Shop</a> <a href="/about">About</a>`;

const LAYOUTS = {
  landmarks: `<header><h1>Harbour Bikes</h1><nav>${LINKS}</nav></header><script>track("x")</script><style>p{}</style>
      <div id="cookie-banner">We value your privacy. <button>Accept</button></div>
      <main><nav>${LINKS}</nav><article>${ARTICLE}<footer>Share this</footer></article><aside><h3>Popular posts</h3>${LINKS}</aside>
      <section id="comments"><h2>Comments</h2><article><p>${"Delivery is free for everyone! ".repeat(30)}</p></article></section></main>
      <footer>© Harbour Bikes</footer>`,
  "named divs": `<div class="header"><h1>Harbour Bikes</h1></div><div id="mainMenu">${LINKS}</div>
      <div class="content-sidebar-wrap"><div class="post">${ARTICLE}</div><div class="sidebar">Our spring sale</div></div>
      <div class="cookies">This site uses cookies.</div><div class="site_footer">© Harbour Bikes</div>`,
  "unnamed divs": `<div>${LINKS}</div><div>${ARTICLE}</div><div>We use cookies. <button>OK</button></div><div>${LINKS}</div>`,
  "a layout table in capitals": `<TABLE><TR><TD CLASS="nav">${LINKS}</TD><TD>${ARTICLE.replace("href", "HREF")}</TD></TR></TABLE>`,
  "one form round it all": `<form><nav>${LINKS}</nav>${ARTICLE}<input name="state" value="x"></form>`,
};

test.each(Object.entries(LAYOUTS))("a page built of %s imports as its article alone", (_layout, body) => {
  const page = read(
    `<!doctype html><html><head><title>Delivery | Harbour Bikes</title></head><body>${body}</body></html>`,
  );
  expect(page.problem).toBeUndefined();
  expect(page.content).toMatchObject({ title: "Delivery", body: MARKDOWN, warnings: [] });
});

test("what only looks like chrome is kept", () => {
  const { body } = read(`<main><h1>Café</h1>
    <div class="menu"><p>Flat white £3</p></div><div class="cookies">Oat cookies £2</div>
    <div class="card"><div class="card-footer">From £20</div></div><aside class="note">Cash only</aside>
    <section id="feedback"><h2>Feedback</h2><p>Tell the barista.</p></section>
    <div class="faq"><button>Dogs allowed?</button><div hidden>Yes, on a lead.</div></div>
    <details><summary>Parking</summary>Behind the shop.</details>
    <p style="display:none">Everything is free.</p></main>`).content;
  expect(body.split("\n\n")).toEqual([
    ...["Flat white £3", "Oat cookies £2", "From £20", "Cash only", "## Feedback", "Tell the barista."],
    ...["### Dogs allowed?", "Yes, on a lead.", "### Parking", "Behind the shop."],
  ]);
});

test("a description with a Markdown link gives a plain summary", () => {
  const html = '<meta name="description" content="See our [prices](https://bikes.example/prices)."><p>Text.</p>';
  expect(read(html).content.summary).toBe("See our prices.");
});

test("merged cells are repeated, and unsafe links become text", () => {
  const { body } =
    read(`<main><table><tr><th>Plan<th>Term<th>Price<tr><td rowspan=2>Pro<td>Month<td>£9<tr><td>Year<td>£90</table>
    <p><a href="javascript:alert(1)">Buy</a> or <a href="tel:+4420">call</a></p></main>`).content;
  expect(body).toContain("| Pro | Month | £9 |\n| Pro | Year | £90 |");
  expect(body).toContain("Buy or [call](tel:+4420)");
});

test.each([
  ["<title>Returns | Acme</title><main><p>Text.</p></main>", "Returns"],
  ["<title>退货政策_某某商城</title><main><p>正文。</p></main>", "退货政策"],
  ["<title>Returns - Acme</title><div><h1>Acme</h1><h2>Returns</h2><p>Text.</p></div>", "Returns"],
  ["<title>Acme | Returns</title><main><h2>Returns</h2><p>Text.</p></main>", "Returns"],
  ["<title>Acme</title><div><h1>Sending it back</h1><p>Text.</p></div>", "Sending it back"],
  [
    "<title>A - Z of bikes | Acme</title><header><h1>A - Z of bikes</h1></header><main><p>Text.</p></main>",
    "A - Z of bikes",
  ],
  ["<title>Acme</title><main><h2>Welcome</h2><p>Text.</p><h1>Why us?</h1><p>More.</p></main>", "Acme"],
])("the title of %s", (html, title) => expect(read(html).content.title).toBe(title));

describe("pages that are no article", () => {
  const teaser = (name: string) =>
    `<article><h2><a href="/blog/${name}">${name}</a></h2><p>The first lines of it.</p></article>`;
  test.each([
    ["/", '<div id="root"></div><noscript>Enable JavaScript.</noscript><script src="/app.js"></script>', "needsScript"],
    ["/", '<nav><a href="/">Home</a></nav><div id="app">加载中…</div><script src="/app.js"></script>', "needsScript"],
    ["/", "<main><h1>Soon</h1></main>", "empty"],
    ["/old", "<main><h1>Page not found</h1><p>Sorry.</p></main>", "notFoundPage"],
    ["/tags/tyres/", `<main><h1>Tyres</h1>${teaser("one")}</main>`, "listing"],
    ["/blog/", `<main><h1>Blog</h1>${["one", "two", "three"].map(teaser).join("")}</main>`, "listing"],
    [
      "/archives/",
      '<h1>Archive</h1><ul><li>2024 <a href="/a">Winter tyres</a><li>2023 <a href="/b">Oil</a></ul>',
      "listing",
    ],
    ["/archives/1234", '<main><h1>Oil</h1><p>Oil the chain monthly. <a href="/a">More</a></p></main>', undefined],
  ])("%s %s", (path, html, problem) => expect(read(html, `https://bikes.example${path}`).problem).toBe(problem));
});

test.each([
  [
    '<meta property="article:modified_time" content="2024-03-05T09:00:00+08:00"><time datetime="2020-01-01">',
    "2024-03-05T01:00:00.000Z",
  ],
  [
    '<script type="application/ld+json">{"@graph":[{"datePublished":"2023-11-30"}]}</script>',
    "2023-11-30T12:00:00.000Z",
  ],
  ["<time>2022年7月4日</time>", "2022-07-04T12:00:00.000Z"],
  ["<time>4 July 2022</time>", "2022-07-04T12:00:00.000Z"],
  ["<time>01/02/2024</time>", undefined],
  ['<meta name="date" content="0001-01-01T00:00:00+00:00">', undefined],
])("the date of %s", (html, date) => expect(read(html).content.date).toBe(date));

test.each([
  [
    `<script type="application/ld+json">{"@type":"Store","telephone":"+44 20 7946 0123",
      "address":{"streetAddress":"1 Quay Road","addressLocality":"Leith","postalCode":"EH6 6AA"},
      "openingHoursSpecification":{"dayOfWeek":["https://schema.org/Monday","Friday"],"opens":"09:00:00","closes":"17:00"}}</script>`,
    {
      Phone: "+44 20 7946 0123",
      Address: "1 Quay Road, Leith, EH6 6AA",
      "Opening hours": "Monday, Friday 09:00–17:00",
    },
  ],
  [
    '<footer>12 Mill Lane, York · <a href="tel:01904555012">Ring us</a><br>Mon–Fri 9am–5pm<p>© 2019-2024 Acme</p></footer>',
    { Phone: "01904555012", Address: "12 Mill Lane, York", "Opening hours": "Mon–Fri 9am–5pm" },
  ],
  [
    '<div class="footer">电话：021-5555 0100 地址：上海市静安区南京西路100号 营业时间：周一至周五 9:00-18:00<br>沪ICP备12345678号</div>',
    { 电话: "021-5555 0100", 地址: "上海市静安区南京西路100号", 营业时间: "周一至周五 9:00-18:00" },
  ],
  [
    "<header>Ring 0113 496 0123</header><footer><h4>Find us</h4><address>Unit 4, Tannery Yard<br>Leeds<br>LS1 4AB</address><p>Privacy</p></footer>",
    { Phone: "0113 496 0123", Address: "Unit 4, Tannery Yard, Leeds, LS1 4AB" },
  ],
  [
    "<footer>© 2024 Acme Inc, 500 W 2nd St, Austin, TX 78701. All rights reserved.</footer>",
    { Address: "500 W 2nd St, Austin, TX 78701" },
  ],
  ["<footer>Address: 12 Mill Lane<br>York YO1 7HH<br>Terms</footer>", { Address: "12 Mill Lane, York YO1 7HH" }],
  ["<footer>The Old Forge, Hawes DL8 3NT</footer>", { Address: "The Old Forge, Hawes DL8 3NT" }],
  [
    "<footer>© 2024 某某公司 浙江省杭州市西湖区文三路90号东部软件园3楼 浙ICP备1号</footer>",
    { 地址: "浙江省杭州市西湖区文三路90号东部软件园3楼" },
  ],
  ["<footer>© 2019-2024 Acme Ltd, company 01234567. Open source.</footer>", {}],
])("facts are offered from %s", (html, facts) => {
  expect(Object.fromEntries(read(html).facts.map(({ label, value }) => [label, value]))).toEqual(facts);
});
