import { expect, test } from "vitest";
import { db } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";
import { useDatabase } from "@/tests/support/database";
import { findUnattended } from "./lease";
import { tidyImports } from "./tidy-imports";

useDatabase();

const hoursAgo = (hours: number) => new Date(Date.now() - hours * 3_600_000);
const store = (id: string, more: Partial<Prisma.ImportCreateManyInput> = {}) =>
  db().import.createMany({ data: { id, name: id, options: {}, ...more } });

test("an import is unattended while it runs without a live lease, oldest first", async () => {
  await store("never claimed", { createdAt: hoursAgo(1) });
  await store("lapsed", { createdAt: hoursAgo(2), leaseUntil: hoursAgo(1) });
  await store("held", { leaseUntil: hoursAgo(-1) });
  await store("finished", { status: "done" });
  expect(await findUnattended()).toEqual([{ id: "lapsed" }, { id: "never claimed" }]);
});

test("after a day, previews go, and each source keeps its ten latest reports", async () => {
  const ended = (hours: number) =>
    ({ status: "done", createdAt: hoursAgo(hours), finishedAt: hoursAgo(hours) }) as const;
  for (const [sourceId, firstAge] of [
    ["old", 30],
    ["new", 1],
  ] as const) {
    await db().source.create({ data: { id: sourceId, key: sourceId, name: sourceId, kind: "site" } });
    await db().article.create({ data: { slug: sourceId, title: "Title", body: "Body", sourceId } });
    for (let place = 0; place < 12; place++)
      await store(`${sourceId} ${place}`, { sourceId, ...ended(firstAge + place) });
  }
  await store("old preview", ended(30));
  await store("new preview", ended(1));
  await store("unfinished preview", { createdAt: hoursAgo(30) });
  const ids = async () => (await db().import.findMany()).map(({ id }) => id);
  const before = await ids();
  await tidyImports();
  const after = await ids();
  expect(before.filter((id) => !after.includes(id)).sort()).toEqual(["old 10", "old 11", "old preview"]);
});
