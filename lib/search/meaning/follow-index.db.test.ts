import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { restoreBackup } from "@/lib/backup/restore-backup";
import { writeBackup } from "@/lib/backup/write-backup";
import { connection, db } from "@/lib/db/database";
import { modelsHere } from "@/scripts/instance/models-here";
import { admin } from "@/tests/support/api";
import { useDatabase } from "@/tests/support/database";
import { untilEmbedded, useLocalModels } from "@/tests/support/local-models";
import { indexOf } from "../index-of";
import { openIndex } from "../open-library";
import { textsToEmbed } from "../passage-text";
import type { SearchIndex } from "../search-index";
import { awaitVectors, followIndex } from "./follow-index";
import { setLocalModels } from "./local-models";
import { isEmbedded, nearest, similarities } from "./passage-vectors";
import { pruneVectors } from "./stored-vectors";

useDatabase();
useLocalModels();

const PARKING = {
  slug: "parking",
  title: "Getting here",
  body: "Free parking is behind the building. Buses stop outside.",
};
const PETS = { slug: "pets", title: "House rules", body: "Dogs are welcome in the garden." };

const put = (article: typeof PETS) => admin("PUT", `/api/admin/articles/${article.slug}`, article);
const status = async () => (await admin("GET", "/api/admin/search")).body;
const passagesOf = (index: SearchIndex) => [...index.articles.values()].flatMap(({ passages }) => passages);

async function bodiesNear(question: string, given?: SearchIndex) {
  const [models, index] = [await modelsHere(), given ?? (await openIndex())];
  await awaitVectors(index, models);
  const [vector] = await models.embed([question]);
  return (await nearest(index, vector!, 2)).map(({ passage }) => passage.article.body);
}

/** No text is embedded until the returned function is called. */
async function holdEmbedding() {
  const models = await modelsHere();
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  setLocalModels({ ...models, embed: (texts) => released.then(() => models.embed(texts)) });
  onTestFinished(() => setLocalModels(models));
  return release;
}

test("an edit and a removal are in force for the next search", async () => {
  await put(PARKING);
  await put(PETS);
  await untilEmbedded();
  expect(await bodiesNear("可以带宠物吗")).toEqual([PETS.body, PARKING.body]);
  await put({ ...PETS, body: "No animals, please." });
  expect(await bodiesNear("可以带宠物吗")).toEqual(["No animals, please.", PARKING.body]);
  await admin("DELETE", "/api/admin/articles/pets");
  expect(await bodiesNear("可以带宠物吗")).toEqual([PARKING.body]);
});

test("an article is pending from the moment that it is saved", async () => {
  const release = await holdEmbedding();
  await put(PETS);
  expect(await status()).toEqual({ mode: "meaning", pending: 1 });
  release();
  await untilEmbedded();
  setLocalModels(undefined);
  expect(await status()).toEqual({ mode: "words", pending: 0, cause: "off" });
});

test("a search does not wait for a backlog, and an edit overtakes it", async () => {
  const body = Array.from({ length: 60 }, (_, at) => `## Room ${at}\n\nIt has ${at} chairs.`).join("\n\n");
  await put({ slug: "rooms", title: "Rooms", body });
  const rooms = passagesOf(await openIndex());
  await bodiesNear("chairs");
  expect(rooms.filter(isEmbedded).length).toBeLessThan(10);
  await put(PETS);
  expect((await bodiesNear("可以带宠物吗"))[0]).toBe(PETS.body);
  expect(rooms.every(isEmbedded)).toBe(false);
  await untilEmbedded();
});

test("a restart embeds nothing again, and an edit only what changed", async () => {
  await put(PARKING);
  await untilEmbedded();
  const embed = vi.spyOn(await modelsHere(), "embed");
  const restarted = indexOf([PARKING]);
  followIndex(restarted);
  await vi.waitUntil(() => passagesOf(restarted).every(isEmbedded), 10_000);
  expect(embed).not.toHaveBeenCalled();
  await put({ ...PARKING, body: `${PARKING.body}\n\n## Bicycles\n\nThere is a rack.` });
  await untilEmbedded();
  expect(embed.mock.calls.flat(2)).toEqual([expect.stringContaining("There is a rack.")]);
});

test("what failed to be embedded is tried again", async () => {
  vi.spyOn(await modelsHere(), "embed").mockRejectedValueOnce(new Error("failed"));
  await put(PETS);
  await untilEmbedded();
  expect(await bodiesNear("dogs")).toEqual([PETS.body]);
});

test("only vectors that are unused and old are pruned", async () => {
  await put(PARKING);
  await untilEmbedded();
  const used = await db().textVector.findMany({ select: { key: true }, orderBy: { key: "asc" } });
  await put(PETS);
  await untilEmbedded();
  await pruneVectors([]);
  expect(await db().textVector.count()).toBe(used.length + 1);
  await db().textVector.updateMany({ data: { createdAt: new Date(0) } });
  await pruneVectors([...indexOf([PARKING]).articles.values()]);
  expect(await db().textVector.findMany({ select: { key: true }, orderBy: { key: "asc" } })).toEqual(used);
});

test("an index of given texts is embedded on demand, with nothing stored", async () => {
  const index = indexOf([PETS, PARKING]);
  const passage = passagesOf(index).at(-1)!;
  const [vector] = await (await modelsHere()).embed(textsToEmbed(passage).slice(0, 1));
  expect(similarities(vector!, passage)).toBeUndefined();
  expect(await bodiesNear("where can I leave my car", index)).toEqual([PARKING.body, PETS.body]);
  expect(similarities(vector!, passage)).toHaveLength(textsToEmbed(passage).length);
  expect(similarities(vector!, passage)![0]).toBeCloseTo(1, 2);
  expect(await db().textVector.count()).toBe(0);
});

test("vectors come back from a backup", async () => {
  await put(PETS);
  await untilEmbedded();
  const stored = await db().textVector.findMany();
  const folder = mkdtempSync(path.join(tmpdir(), "frontdesk-vectors-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await writeBackup(connection(), path.join(folder, "backup"));
  await restoreBackup(connection(), path.join(folder, "backup"), true);
  expect(stored).not.toEqual([]);
  expect(await db().textVector.findMany()).toEqual(stored);
});
