import { beforeEach, describe, expect, test, vi } from "vitest";
import { splitAtCards } from "@/lib/contracts/link-list";
import { admin, newVisitor } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import * as builtIn from "../built-in/built-in-reader";

useDatabase();

const PAGES = {
  parking: { title: "Parking", url: "https://www.hall.example/parking/", body: "The yard has twelve spaces." },
  roof: {
    title: "Roof (mended)",
    url: "https://www.hall.example/news/roof_(2)",
    date: "2021-04-06",
    body: "The roof no longer leaks.",
  },
  fair: {
    title: "Summer fair",
    url: "https://www.hall.example/events/fair",
    date: "2023-06-01",
    body: "Stalls open on 1 July at ten.",
  },
};
const card = (slug) => ({ slug, title: PAGES[slug].title, url: PAGES[slug].url, excerpt: PAGES[slug].body });
const decide = (decision) => vi.spyOn(builtIn, "readBuiltIn").mockResolvedValueOnce(decision);
const ask = async (message, extra = {}) => (await newVisitor()).say(message, extra);
const set = (settings) => admin("PATCH", "/api/admin/settings", settings);

beforeEach(async () => {
  vi.restoreAllMocks();
  for (const [slug, page] of Object.entries(PAGES)) await admin("PUT", `/api/admin/articles/${slug}`, page);
});

describe("an answer", () => {
  test("from a post gives its date, and one from the firm's own page gives none", async () => {
    expect((await ask("Roof (mended)")).text).toBe("The roof no longer leaks.\n\nFrom a page dated 6 April 2021.");
    expect((await ask("Parking")).text).toBe("The yard has twelve spaces.");
  });

  test("from a past event says so first, until an admin corrects it", async () => {
    const reply = await ask("Summer fair");
    expect(reply.text).toMatch(/^“Summer fair” is a past event/);
    expect(reply.citations[0].past).toBe(true);
    await set({ standings: [{ path: "https://hall.example/Events/", standing: "own" }] });
    expect((await ask("Summer fair")).text).not.toContain("past event");
  });
});

describe("cards", () => {
  test("are listed in the text, carried in the links, and picked by number", async () => {
    const visitor = await newVisitor();
    decide({ kind: "stop", nearest: ["parking", "roof", "fair"].map(card) });
    const { text, links } = await visitor.say("anything for children there");
    expect(links).toMatchObject([
      card("parking"),
      { ...card("roof"), date: "2021-04-06T12:00:00.000Z" },
      { past: true },
    ]);
    expect(text).toContain("3. [Summer fair](https://www.hall.example/events/fair) · Past event · 1 June 2023");
    expect(splitAtCards(text, links)).toEqual([
      "I could not find a sure answer on this site.\n\nThis may help:",
      "You can leave a message for the team.",
    ]);
    expect((await visitor.say("the second one")).citations[0].slug).toBe("roof");
  });

  test("follow the owner's own stop", async () => {
    await set({ replies: { stop: { en: "Sorry, pet." } } });
    decide({ kind: "stop", nearest: [card("parking")] });
    expect((await ask("anything for children there")).text).toMatch(/^Sorry, pet\.\n\nThis may help:/);
  });

  test("may come with a handoff", async () => {
    decide({ kind: "handoff", reason: "commitment", nearest: [card("parking")] });
    const { kind, text, links } = await ask("keep me a space");
    expect([kind, links]).toEqual(["handoff", [card("parking")]]);
    expect(splitAtCards(text, links)?.[0]).toMatch(/In the meantime, this may help:$/);
  });
});

test("a question about this page follows the visitor from page to page", async () => {
  const visitor = await newVisitor();
  const about = (message, pageUrl) => visitor.say(message, { pageUrl });
  expect((await about("What does this page say?", "http://hall.example/parking?utm_source=x#map")).text).toContain(
    "twelve",
  );
  expect((await about("这页讲了什么", PAGES.roof.url)).text).toContain("2021年4月6日");
  const unknown = await about("summarise this page", "https://hall.example/basket");
  expect([unknown.kind, unknown.links]).toEqual(["stop", undefined]);
});

test("an article keeps its date until one is sent, and tells its standing", async () => {
  const put = async (more) => (await admin("PUT", "/api/admin/articles/roof", { ...PAGES.roof, ...more })).body;
  expect(await put({ date: undefined })).toMatchObject({ date: "2021-04-06", standing: "post", correctedBy: null });
  expect((await put({ date: "2024-03-05T06:00:00+08:00" })).date).toBe("2024-03-05");
  expect((await put({ date: null })).date).toBeNull();
  for (const date of ["2024-02-30", "last week", "0000-01-01"])
    expect((await put({ date })).error.fields).toHaveProperty("date");

  await set({ standings: [{ slug: "roof", standing: "own" }] });
  expect((await admin("GET", "/api/admin/articles?bodies=false")).body.items).toMatchObject([
    { slug: "fair", standing: "past" },
    { slug: "roof", standing: "own", correctedBy: { slug: "roof" } },
    { slug: "parking", standing: "own" },
  ]);
  for (const wrong of [{}, { slug: "a", path: "/b" }, { path: " " }]) {
    expect((await set({ standings: [{ ...wrong, standing: "own" }] })).status).toBe(422);
  }
});
