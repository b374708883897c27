import { beforeAll, describe, expect, test } from "vitest";
import { connection, db } from "@/lib/db/database";
import { useDatabase } from "./support/database";
import { allOf, pastBooking, pastChat, pastLead, pastVisitor } from "./support/history";

useDatabase({ emptyEachTest: false });

const LONG_AGO = "2024-01-02T00:00:00Z";
const LISTS = { conversations: "q", people: "q", bookings: "search", leads: "search" };

/** Each has a chat, a booking and a message, under 1,100 newer ones. */
const PEOPLE = {
  "sean@example.com": { id: "browser-a1b2", name: "Seán O’Neil", said: "The café’s   red\npiano" },
  "j@example.com": { id: "browser-c3d4", name: "José  Núñez", said: "想问退款，５０％ off" },
  "w@example.com": { id: "browser-e5f6", name: "Ｗｅｉ　Ｌｉ", said: "Cra\u200bdle" },
  "zoë@example.com": { id: "browser-0a0b", name: "Søren Strauß–D'Arcy", said: "Привет" },
};

beforeAll(async () => {
  for (const [contact, { id, name, said }] of Object.entries(PEOPLE)) {
    await db().visitor.update({ where: { id: (await pastVisitor(contact, name)).id }, data: { id } });
    await pastChat(id, LONG_AGO, [["visitor", said]]);
    await pastBooking(contact, LONG_AGO, { name, topic: said, visitorId: id });
    await pastLead(contact, LONG_AGO, { name, message: said, visitorId: id });
  }
  await connection().query(`
    INSERT INTO "Booking" (id, source, status, contact, topic, "timeZone", "createdAt")
    SELECT n, 'form', 'closed', 'x@y.zz', 'Filler', 'UTC', now() - n * interval '1 s' FROM generate_series(1, 1100) n;
    INSERT INTO "Lead" (id, contact, message, "handledAt", "createdAt")
    SELECT n, 'x@y.zz', 'Filler', now(), now() - n * interval '1 s' FROM generate_series(1, 1100) n`);
});

describe.each(Object.entries(LISTS))("the list of %s", (list, parameter) => {
  const found = async (typed: string, more = {}) =>
    (await allOf(`/api/admin/${list}`, { [parameter]: typed, ...more })).map(({ contact }) => contact);

  test.each([
    ["sean@example.com", ["o'neil", "O’NEIL", "o`neil", "o´neil", "sean o'neil", "Seán   O'Neil", "ｏ＇ｎｅｉｌ"]],
    ["j@example.com", ["jose", "JOSÉ", "Jose\u0301", "jose nunez", "ｊｏｓｅ"]],
    ["w@example.com", ["wei li", "wei  li", "\u202awei\u202c"]],
    ["zoë@example.com", ["soren", "strauss-d’arcy", "zoe@example", "ZOË@example.com"]],
    ["sean@example.com", ["A1B2", "a1b2", "Visitor A1B2", "访客 A1B2", "访客Ａ１Ｂ２"]],
  ])("finds %s by %j", async (contact, typings) => {
    for (const typed of typings) expect(await found(typed), typed).toEqual([contact]);
  });

  test("finds nobody by a wildcard, or by part of a code", async () => {
    for (const typed of ["o_neil", "j%e", "\\", "1b2", "Visitor FFFF"]) expect(await found(typed), typed).toEqual([]);
  });

  test("gives each match once on any page size", async () => {
    expect((await found("example.com", { limit: 1 })).sort()).toEqual(Object.keys(PEOPLE).sort());
  });

  test.skipIf(list === "people")("folds what was written in the same way", async () => {
    const typings = ["cafe's red piano", "退款", "退", "50%", "cradle", "привет"];
    expect(await Promise.all(typings.map(async (typed) => (await found(typed)).join()))).toEqual([
      "sean@example.com",
      ...Array(3).fill("j@example.com"),
      "w@example.com",
      "zoë@example.com",
    ]);
  });
});

test("a search keeps to the list's filters, and pages through common words", async () => {
  const count = async (list: string, query: Record<string, string | number>) =>
    (await allOf(`/api/admin/${list}`, { limit: 200, ...query })).length;
  expect(await count("bookings", { search: "filler" })).toBe(1100);
  expect(await count("bookings", { search: "e", status: "new", source: "form", limit: 1 })).toBe(4);
  expect(await count("bookings", { search: "jose", source: "assistant" })).toBe(0);
  expect(await count("leads", { search: "e", status: "open", limit: 1 })).toBe(4);
  expect(await count("leads", { search: "jose", status: "handled" })).toBe(0);
});

test("a visitor who has given nothing is found among the people by their code", async () => {
  await db().visitor.create({ data: { id: "browser-77aa", tokenHash: "nameless" } });
  await pastChat("browser-77aa", LONG_AGO, [["visitor", "Just looking"]]);
  expect(await allOf("/api/admin/people", { q: "Visitor 77AA" })).toMatchObject([{ visitorId: "browser-77aa" }]);
});
