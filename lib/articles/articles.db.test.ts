import { strFromU8, unzipSync } from "fflate";
import matter from "gray-matter";
import { describe, expect, test } from "vitest";
import { admin, call, newVisitor, rawCall } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { seedSampleSite } from "./seed-sample-site";

useDatabase();

const PARKING = {
  title: "Parking",
  body: "# Parking\n\nThere is **free** parking behind the building. It holds six cars.",
};
const put = (slug: string, article: object) => admin("PUT", `/api/admin/articles/${encodeURIComponent(slug)}`, article);
const listed = async (query = "") => (await admin("GET", `/api/admin/articles?${query}`)).body.items;
const slugs = async (query = "") => (await listed(query)).map((article: any) => article.slug);

describe("articles", () => {
  test("one is published by default, and its summary is its first sentence", async () => {
    expect((await put("停车", PARKING)).body).toMatchObject({
      ...PARKING,
      slug: "停车",
      published: true,
      summary: "There is free parking behind the building.",
    });
    expect((await admin("DELETE", "/api/admin/articles/停车")).status).toBe(204);
    expect((await admin("GET", "/api/admin/articles/停车")).status).toBe(404);
  });

  test.each([
    ["a b", PARKING, "slug"],
    ["parking", { ...PARKING, slug: "other" }, "slug"],
    ["parking", { ...PARKING, title: " " }, "title"],
    ["parking", { ...PARKING, url: "javascript:alert(1)" }, "url"],
    ["parking", { ...PARKING, body: "车".repeat(350_000) }, "body"],
  ])("bad input names its field (%#)", async (slug, article, field) => {
    const { status, body } = await put(slug, article);
    expect([status, Object.keys(body.error.fields)]).toEqual([422, [field]]);
  });

  test("a new article never replaces one with the same slug", async () => {
    await put("parking", PARKING);
    const options = {
      token: "test-api-token",
      headers: { "if-none-match": "*" },
      body: { title: "New", body: "New." },
    };
    expect((await call("PUT", "/api/admin/articles/parking", options)).status).toBe(409);
    expect((await admin("GET", "/api/admin/articles/parking")).body.title).toBe("Parking");
  });

  test("the list pages, searches, filters, and counts real visitors' citations", async () => {
    await put("parking", PARKING);
    await put("hours", { title: "Opening hours", body: "We open at nine. We close at five on weekdays." });
    await put("offer", { title: "10% off", body: "Students pay less." });
    const first = (await admin("GET", "/api/admin/articles?limit=2")).body;
    expect(await slugs(`cursor=${first.nextCursor}`)).toEqual(["parking"]);
    expect(await slugs("q=weekdays")).toEqual(["hours"]);
    expect(await slugs("q=%25")).toEqual(["offer"]);

    await (await newVisitor()).say("Is there free parking?");
    await admin("POST", "/api/admin/playground", { message: "Is there free parking?" });
    expect((await listed()).map((article: any) => article.timesCited)).toEqual([0, 0, 1]);

    await admin("POST", "/api/admin/article-actions", { action: "unpublish", slugs: ["parking", "offer"] });
    await admin("POST", "/api/admin/article-actions", { action: "delete", slugs: ["offer"] });
    expect(await slugs("published=false")).toEqual(["parking"]);
    expect((await (await newVisitor()).say("Is there free parking?")).kind).toBe("stop");
  });

  test("the export holds each article as Markdown with front matter", async () => {
    const article = {
      title: "停车: 须知",
      body: "---\nnot: front matter\n---\n楼后可以停车。\n",
      summary: "停车",
      published: false,
    };
    await put("停车", article);
    const response = await rawCall("GET", "/api/admin/article-export", { token: "test-api-token" });
    const { data, content } = matter(strFromU8(unzipSync(new Uint8Array(await response.arrayBuffer()))["停车.md"]!));
    expect({ ...data, body: content }).toEqual({ ...article, slug: "停车" });
  });
});

describe("the sample site", () => {
  test("the owner's first article unpublishes it and its facts, and keeps the owner's own", async () => {
    await seedSampleSite();
    expect((await (await newVisitor()).say("How much does a logo cost?")).text).toContain("£900");
    const { siteFacts } = (await admin("GET", "/api/admin/settings")).body;
    const own = { label: "Fax", value: "None" };
    await admin("PATCH", "/api/admin/settings", { siteFacts: [...siteFacts, own], siteName: "Harbour Dental" });

    await put("parking", PARKING);
    expect(await slugs("published=true")).toEqual(["parking"]);
    expect((await admin("GET", "/api/admin/settings")).body).toMatchObject({
      siteName: "Harbour Dental",
      contactDetails: "",
      siteFacts: [own],
    });
    expect(JSON.stringify(await (await newVisitor()).say("How much does a logo cost?"))).not.toMatch(/900|lantern/i);
  });

  test("once removed it does not come back", async () => {
    await seedSampleSite();
    await admin("DELETE", "/api/admin/sample-site");
    await seedSampleSite();
    expect(await slugs()).toEqual([]);
    expect((await admin("GET", "/api/admin/settings")).body.siteFacts).toEqual([]);
  });
});

describe("gaps", () => {
  const gaps = async () => (await admin("GET", "/api/admin/gaps")).body.items;

  test("three visitors who miss on one question make one gap with a count of three", async () => {
    await put("parking", PARKING);
    const insistent = await newVisitor();
    await insistent.say("Do you sell gift vouchers?");
    await insistent.say("Do you sell gift vouchers?");
    for (const question of [
      "do you sell gift vouchers",
      "Can you sell a gift voucher?",
      "可以带宠物吗？",
      "可以帶寵物嗎",
    ]) {
      await (await newVisitor()).say(question);
    }
    await admin("POST", "/api/admin/playground", { message: "Is there a swimming pool?" });
    expect(await gaps()).toMatchObject([{ question: "Do you sell gift vouchers?", count: 3 }, { count: 2 }]);
  });

  test("a gap closes only when the site answers it", async () => {
    await put("parking", PARKING);
    await (await newVisitor()).say("Do you sell gift vouchers?");
    const [{ id }] = await gaps();
    const check = async () => (await admin("POST", `/api/admin/gaps/${id}/check`, {})).body.closed;
    expect(await check()).toBe(false);
    await put("vouchers", { title: "Gift vouchers", body: "We sell gift vouchers at the front desk." });
    expect(await check()).toBe(true);
    expect(await gaps()).toEqual([]);
  });

  test("a thumb down is a gap that the same answer does not close, and it can be dismissed", async () => {
    await put("parking", PARKING);
    const visitor = await newVisitor();
    await visitor.call("PUT", `/api/messages/${(await visitor.say("Is there free parking?")).id}/feedback`, {
      feedback: "down",
    });
    const [gap] = await gaps();
    expect(gap).toMatchObject({ count: 1, thumbsDown: 1, cited: [{ slug: "parking" }] });
    expect((await admin("POST", `/api/admin/gaps/${gap.id}/check`, {})).body.closed).toBe(false);
    await admin("DELETE", `/api/admin/gaps/${gap.id}`);
    expect(await gaps()).toEqual([]);
  });
});

test("the playground stays out of the queue, and cannot write into a visitor's chat", async () => {
  const asked = await admin("POST", "/api/admin/playground", { message: "I want to talk to a person" });
  expect(asked.body.reply.kind).toBe("handoff");
  for (const list of ["conversations", "people", "waiting"])
    expect((await admin("GET", `/api/admin/${list}`)).body.items).toEqual([]);
  const visitor = await newVisitor();
  await visitor.say("hello");
  expect(
    (await admin("POST", "/api/admin/playground", { message: "hi", conversationId: visitor.conversationId })).status,
  ).toBe(404);
});

test("the checklist ticks what has been done, and not what the sample brought", async () => {
  const done = async () =>
    Object.entries((await admin("GET", "/api/admin/checklist")).body.done).flatMap(([step, is]) => (is ? [step] : []));
  await seedSampleSite();
  expect(await done()).toEqual([]);
  await put("parking", PARKING);
  await admin("PATCH", "/api/admin/settings", {
    siteName: "Harbour",
    contactDetails: "Call us",
    allowedOrigins: ["example.com"],
  });
  expect(await done()).toEqual(["site", "articles"]);
});
