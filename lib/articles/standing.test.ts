import { describe, expect, test } from "vitest";
import { lastDayOf } from "./event-day";
import { kindOf, standingOf } from "./standing";

const DATE = "2021-04-06T12:00:00.000Z";
const at = (path) => `https://www.firm.example${path}`;

describe("kindOf", () => {
  test.each([
    "/",
    "/zh-cn/",
    "/events/",
    "/whats-on",
    "/cases/",
    "/contact-us/",
    "/our-fees.html",
    "/terms-and-conditions/",
    "/parking/",
    "/rooms/garden-suite/",
    "/practice-areas/family/divorce-and-separation-advice/",
    "/services/criminal-cases/bail",
    "/docs/start/install/linux/",
    "/hc/en-us/articles/3600123-reset-your-password",
    "/?page_id=12",
    "/%E8%81%94%E7%B3%BB%E6%88%91%E4%BB%AC/",
    "/about.asp?id=2",
  ])("%s is the firm's own, even with a date", (path) => {
    expect(kindOf({ url: at(path), title: "Page", date: DATE })).toBe("own");
  });

  test.each([
    "/blog/",
    "/blog/our-prices/",
    "/en/news/new-partner",
    "/company-news/12.html",
    "/posts/hello",
    "/archives/412",
    "/2019/05/hello/",
    "/2019-05-02-hello.html",
    "/a/xinwenzixun/88.html",
    "/news_detail.php?id=3",
    "/?p=123",
    "/case-studies/acme",
    "/anli/7.html",
    "/成功案例/离婚纠纷",
    "/gk/202103/t20210305_1.html",
  ])("%s is a post, even with no date", (path) => {
    expect(kindOf({ url: at(path), title: "Page" })).toBe("post");
  });

  test.each(["/events/summer-fair-2023", "/whats-on/quiz", "/huodong/12.html", "/event.php?id=4"])(
    "%s is an event",
    (path) => {
      expect(kindOf({ url: at(path), title: "Page" })).toBe("event");
    },
  );

  test.each(["/what-to-ask-about-fees-before-you-sue/", "/info/1011/1234.htm", "/试用期被辞退怎么办"])(
    "%s is a post only with a date",
    (path) => {
      expect(kindOf({ url: at(path), title: "Page" })).toBe("own");
      expect(kindOf({ url: at(path), title: "Page", date: DATE })).toBe("post");
    },
  );

  test("a page with no address is the firm's own, unless it has a date and a headline", () => {
    expect(kindOf({ title: "We have moved to a new office" })).toBe("own");
    expect(kindOf({ title: "Opening hours", date: DATE })).toBe("own");
    expect(kindOf({ title: "We have moved to a new office", date: DATE })).toBe("post");
  });

  test("markup decides where the address says nothing", () => {
    expect(kindOf({ url: at("/hello"), title: "Hello", markup: { type: "post" } })).toBe("post");
    expect(kindOf({ url: at("/gala"), title: "Gala", markup: { type: "event" } })).toBe("event");
    expect(kindOf({ url: at("/contact"), title: "Contact", markup: { type: "post" } })).toBe("own");
    expect(kindOf({ url: at("/how-we-work-with-you"), title: "Us", date: DATE, markup: { type: "page" } })).toBe("own");
  });
});

test.each([
  ["/events/fair", DATE, "Stalls and music.", "2021-04-06"],
  ["/events/fair", DATE, "On **Saturday 12th June**, from ten.", "2021-06-12"],
  ["/events/fair", "2021-12-01", "January 8-9, in the hall.", "2022-01-09"],
  ["/events/fair", undefined, "时间：2023年5月1日至3日", "2023-05-03"],
  ["/events/fair-2023", undefined, "Stalls and music.", "2023-12-31"],
  ["/events/fair-2023", undefined, "On 1 July.", "2023-07-01"],
  ["/events/fair", undefined, "On 1 July.", undefined],
  ["/events/quiz", DATE, "Every Tuesday at eight.", undefined],
  ["/events/weddings", DATE, "Up to 120 guests.", undefined],
])("the last day of %s, dated %s: %s", (path, date, body, day) => {
  expect(lastDayOf({ url: at(path), title: "Page", date }, body)).toBe(day);
});

describe("standingOf", () => {
  const now = new Date("2024-03-05T20:00:00Z");

  test("an event is past once its day is over where the firm is", () => {
    const fair = { slug: "fair", url: at("/events/fair"), kind: "event", lastDay: "2024-03-05" } as const;
    expect(standingOf(fair, { standings: [], timeZone: "Europe/London" }, now)).toBe("own");
    expect(standingOf(fair, { standings: [], timeZone: "Asia/Shanghai" }, now)).toBe("past");
  });

  test("the most specific correction wins", () => {
    const standings = [
      { slug: "old", standing: "past" },
      { path: "/blog/guides", standing: "own" },
      { path: "/blog", standing: "post" },
    ] as const;
    const of = (slug, path) =>
      standingOf({ slug, url: at(path), kind: "own" }, { standings: [...standings], timeZone: "UTC" }, now);
    expect(of("a", "/Blog/hello/")).toBe("post");
    expect(of("b", "/blog/guides/wills")).toBe("own");
    expect(of("old", "/blog/guides/old")).toBe("past");
    expect(of("c", "/blogging")).toBe("own");
  });
});
