import { expect, test } from "vitest";
import { placeOf } from "../file-place";
import { readMarkdown } from "../read-markdown";
import { readHtml } from "./read-html";

const linked = (data) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;
const gala = {
  "@type": "MusicEvent",
  name: "Spring gala",
  startDate: "2024-03-05T19:00+08:00",
  endDate: "2024-03-06T01:00+08:00",
};
const article = '<meta property="og:type" content="article">';

test.each([
  ["an event", linked({ "@graph": [gala] }), { type: "event", lastDay: "2024-03-06" }],
  ["another event in its margin", linked({ ...gala, name: "Quiz night" }), undefined],
  [
    "microdata",
    '<div itemscope itemtype="https://schema.org/Event"><b itemprop="name">Spring gala</b><meta itemprop="startDate" content="2024-03-05"></div>',
    { type: "event", lastDay: "2024-03-05" },
  ],
  ["a post", linked({ "@type": ["BlogPosting"], headline: "Spring gala" }), { type: "post" }],
  ["a list of posts", linked(["a", "b"].map((headline) => ({ "@type": "NewsArticle", headline }))), undefined],
  ["a contact page", linked({ "@type": "ContactPage" }), { type: "page" }],
  ["Open Graph alone", article, undefined],
  ["Open Graph and an article", article + linked({ "@type": "Article" }), { type: "post" }],
])("a page with %s", (_, markup, expected) => {
  const html = `<title>Spring gala</title>${markup}<main><h1>Spring gala</h1><p>Music and supper in the hall.</p></main>`;
  expect(readHtml(html, "https://hall.example/gala").content.markup).toEqual(expected);
});

test.each([
  ["_posts/2024-03-05-hello.md", "title: Hello", { type: "post" }],
  ["hello.md", "layout: post", { type: "post" }],
  ["hello.md", "layout: page", { type: "page" }],
  ["gala.md", "type: event\nevent_date: 2024-03-05", { type: "event", lastDay: "2024-03-05" }],
  ["hello.md", "title: Hello", undefined],
])("the file %s with %j", async (path, head, expected) => {
  expect((await readMarkdown(`---\n${head}\n---\nText.`, placeOf(path), "", false)).markup).toEqual(expected);
});
