import { expect, test } from "vitest";
import { admin, newVisitor } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";

useDatabase();

const MESSAGES = {
  answer: "Is there free parking?",
  stop: "Do you sell gift vouchers?",
  handoff: "I want to talk to a person",
  draft: "Please call me on +44 7400 123456 tomorrow at 3pm",
};

const read = async (route: string) => (await admin("GET", `/api/admin/${route}`)).body;

test("real turns have traces, and reach no list and no figure", async () => {
  await admin("PUT", "/api/admin/articles/parking", {
    title: "Parking",
    body: "There is free parking behind the shop.",
  });
  const figures = await read("insights");
  for (const [kind, message] of Object.entries(MESSAGES)) {
    const { reply } = (await admin("POST", "/api/admin/playground", { message })).body;
    expect(reply.kind).toBe(kind);
    expect((await read(`messages/${reply.id}/trace`)).steps).not.toEqual([]);
  }
  for (const list of ["conversations", "people", "waiting", "gaps", "drafts", "bookings", "leads", "deliveries"])
    expect((await read(list)).items, list).toEqual([]);
  expect(await read("insights")).toEqual(figures);
  expect((await read("articles")).items).toMatchObject([{ timesCited: 0 }]);

  await (await newVisitor()).say(MESSAGES.answer);
  expect((await read("insights")).conversations).toBe(1);
  expect((await read("articles")).items).toMatchObject([{ timesCited: 1 }]);
});
