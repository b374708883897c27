import { strFromU8, unzipSync } from "fflate";
import matter from "gray-matter";
import { describe, expect, test } from "vitest";
import { dropEverything } from "@/lib/db/catalogue";
import { connection, db } from "@/lib/db/database";
import { migrate, readMigrations } from "@/lib/db/migrate";
import { admin, rawCall } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { mendSummaries } from "./mend-summaries";
import { listPublished } from "./published-articles";

useDatabase();

const PATH = "/api/admin/articles/prices";
const put = async (article: object) => (await admin("PUT", PATH, { title: "Prices", ...article })).body;

describe("an article that is read and sent back", () => {
  test.each([
    ["A cut costs £60. Call to book.", "A cut costs £75. Call to book.", "A cut costs £75."],
    ["Use code **SPRING** for half price. Call to book.", "Call to book.", "Call to book."],
    ["剪发60元。请提前预约。", "剪发75元。请提前预约。", "剪发75元。"],
    ["Call to book.", "We are closed in May. Call to book.", "We are closed in May."],
  ])("with %j changed has a summary that follows", async (before, after, summary) => {
    await put({ body: before });
    const read = (await admin("GET", PATH)).body;
    expect(await put({ ...read, body: after })).toMatchObject({ summary, summaryFollows: true });
    expect((await listPublished("en", undefined)).cards).toMatchObject([{ summary }]);
  });

  test("follows through many saves from one reading", async () => {
    const read = await put({ body: "A cut costs £60." });
    await put({ ...read, body: "A cut costs £70." });
    expect((await put({ ...read, body: "A cut costs £80." })).summary).toBe("A cut costs £80.");
  });

  test("keeps a summary of the owner's own, and takes a new one", async () => {
    const read = await put({ body: "A cut costs £60.", summary: "What each service costs." });
    expect(await put({ ...read, body: "A cut costs £75." })).toMatchObject({
      summary: "What each service costs.",
      summaryFollows: false,
    });
    expect((await put({ body: "A cut costs £75.", summary: "Our list." })).summary).toBe("Our list.");
  });

  test("keeps a summary that quotes the text for as long as the text has it", async () => {
    const read = await put({ body: "Welcome. A cut costs £60 on weekdays.", summary: "Welcome. A cut costs £60…" });
    expect((await put({ ...read, body: `${read.body} Call us.` })).summary).toBe(read.summary);
    expect((await put({ ...read, body: "Welcome. A cut costs £75 on weekdays." })).summary).toBe("Welcome.");
  });

  test("is still refused for a field that no article has", async () => {
    expect(Object.keys((await put({ body: "Text.", colour: "red" })).error.fields)).toEqual(["colour"]);
  });
});

test("the export leaves a default summary empty, so that it follows an edit of the file", async () => {
  await put({ body: "A cut costs £60." });
  const zip = await (await rawCall("GET", "/api/admin/article-export", { token: process.env.API_TOKEN })).arrayBuffer();
  expect(matter(strFromU8(unzipSync(new Uint8Array(zip))["prices.md"]!)).data.summary).toBe("");
});

test("summaries that version 0.1 left behind are mended once, and can be restored", async () => {
  // The stored summary, the text, and the summary afterwards if it changes.
  const stored: [string, string, string?][] = [
    ["A cut costs £60.", "A cut costs £75. Colour is £60.", "A cut costs £75."],
    ["Students get free delivery all summer.", "Orders ship in two days.", "Orders ship in two days."],
    ["We are open on Mondays.", "We are open on Tuesdays. Mondays are for training.", "We are open on Tuesdays."],
    ["Cut: £60", "- Cut: £75\n- Colour: £90", "Cut: £75"],
    ["剪发60元。", "剪发75元。请提前预约。", "剪发75元。"],
    ["新客户首次到店免费。", "请提前一天预约。", "请提前一天预约。"],
    ["A cut costs £75.", "A cut costs £75. Call to book."],
    ["Our price list", "A cut costs £75."],
    ["Prices for a cut and colour.", "Call to book. A cut and blow-dry is £75, and colour is £90 for all."],
    ["Come and see us. We are friendly.", "A cut costs £75."],
  ];
  const migrations = readMigrations();
  await dropEverything(connection());
  await migrate(
    connection(),
    migrations.slice(
      0,
      migrations.findIndex(({ name }) => name.endsWith("_article_versions")),
    ),
  );
  const insert = (slug: string, summary: string, body: string, editedAt: string) =>
    connection().query(
      `INSERT INTO "Article" (id, slug, title, summary, body, "createdAt", "editedAt")
       VALUES ($1, $1, 'Prices', $2, $3, '2024-01-02', $4)`,
      [slug, summary, body, editedAt],
    );
  for (const [index, [summary, body]] of stored.entries()) await insert(`a${index}`, summary, body, "2024-02-01");
  await insert("saved-once", "Nothing like the text, from £5.", "A cut costs £75.", "2024-01-02");
  await migrate(connection());
  await mendSummaries();

  const summaries = async () => (await db().article.findMany({ orderBy: { id: "asc" } })).map(({ summary }) => summary);
  expect(await summaries()).toEqual([
    ...stored.map(([before, , after]) => after ?? before),
    "Nothing like the text, from £5.",
  ]);
  const [version] = (await admin("GET", "/api/admin/articles/a1/versions")).body.items;
  expect(version.replacedBy).toBe("upgrade");
  await admin("POST", `/api/admin/articles/a1/versions/${version.id}/restore`);
  await mendSummaries();
  expect((await summaries())[1]).toBe(stored[1]![0]);
});
