import { expect, test } from "vitest";
import { admin, call } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";

useDatabase();

const configIn = async (locale: string) => (await call("GET", `/api/widget?locale=${locale}`)).body;
const save = (widget: object) => admin("PATCH", "/api/admin/settings", { widget });

test("starter questions are published titles in the visitor's language, until the owner writes some", async () => {
  const articles = [
    { slug: "a", title: "About us", body: "We mend bicycles." },
    { slug: "b", title: "Is there a secret plan?", body: "Not yet.", published: false },
    { slug: "c", title: "Do you deliver?", body: "We deliver in town." },
    { slug: "d", title: "营业时间", body: "周二至周六营业。" },
  ];
  for (const article of articles) await admin("PUT", `/api/admin/articles/${article.slug}`, article);
  expect((await configIn("en")).starters).toEqual(["Do you deliver?", "About us"]);

  await save({ name: "Spoke", starters: { en: ["", " Prices? ", "Prices?"], zh: [] } });
  expect(await configIn("en")).toEqual({ name: "Spoke", welcome: "", starters: ["Prices?"], privacyUrl: "" });
  expect((await configIn("zh")).starters).toEqual(["营业时间"]);
});

test.each(["#FFEE00", "fe0", " ＃ＦＥ０ "])("%j is stored as one colour", async (colour) => {
  expect((await save({ colour })).body.widget.colour).toBe("#ffee00");
});

test("a setting that could not be shown safely is refused by its name", async () => {
  const { status, body } = await save({
    colour: "red;top:0",
    privacyUrl: "javascript:alert(1)",
    starters: { en: [..."abcdefg"], zh: [] },
  });
  expect(status).toBe(422);
  expect(Object.keys(body.error.fields).sort()).toEqual(["widget.colour", "widget.privacyUrl", "widget.starters.en"]);
});

test("a refused origin can read its refusal, and is listed until it is allowed", async () => {
  const origin = "https://shop.example";
  const refused = async () => (await admin("GET", "/api/admin/refused-origins")).body.items;
  const { body, headers } = await call("GET", "/api/widget", { headers: { origin } });
  expect([body.error.code, headers.get("access-control-allow-origin")]).toEqual(["origin_not_allowed", "*"]);
  expect(await refused()).toMatchObject([{ origin }]);

  await admin("PATCH", "/api/admin/settings", { allowedOrigins: [origin] });
  const allowed = await call("GET", "/api/widget", { headers: { origin } });
  expect([allowed.status, allowed.headers.get("access-control-allow-origin")]).toEqual([200, origin]);
  expect(await refused()).toEqual([]);
});
