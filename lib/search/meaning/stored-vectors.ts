import { createHash } from "node:crypto";
import { setImmediate as nextTick } from "node:timers/promises";
import { z } from "zod";
import { connection, db } from "@/lib/db/database";
import { queryRows } from "@/lib/db/query-rows";
import type { Article } from "../library";
import { textsToEmbed } from "../passage-text";
import { EMBEDDER } from "./model-files";

const DAY_MS = 86_400_000;

const vectorRow = z.object({ key: z.string(), vector: z.instanceof(Uint8Array) });

export function keyOf(text: string): string {
  return createHash("sha256").update(EMBEDDER.sha256).update(text).digest().toString("base64url", 0, 16);
}

/** Only the direction matters, so no scale is kept. */
export function toBytes(vector: Float32Array): Int8Array {
  const peak = Math.max(...vector.map(Math.abs));
  return Int8Array.from(vector, (value) => Math.round((127 * value) / peak));
}

export async function readVectors(keys: string[]): Promise<Map<string, Int8Array>> {
  // One look-up a key: given a long list, the planner would read the whole table.
  const rows = await queryRows(connection(), vectorRow)`
    SELECT key, vector FROM unnest(${keys}::text[]) AS wanted,
      LATERAL (SELECT * FROM "TextVector" WHERE key = wanted LIMIT 1) found`;
  return new Map(rows.map(({ key, vector }) => [key, new Int8Array(vector)]));
}

export async function storeVectors(vectors: [string, Int8Array][]): Promise<void> {
  // In one order, so that two instances storing the same texts cannot deadlock.
  const data = vectors
    .map(([key, vector]) => ({ key, vector: new Uint8Array(vector) }))
    .sort((one, other) => (one.key < other.key ? -1 : 1));
  await db().textVector.createMany({ data, skipDuplicates: true });
}

/** Recent ones stay: they may be of articles that another instance saw first. */
export async function pruneVectors(articles: Article[]): Promise<void> {
  const used = new Set<string>();
  for (const { passages } of articles) {
    for (const text of passages.flatMap(textsToEmbed)) used.add(keyOf(text));
    await nextTick();
  }
  for (let after: string | undefined = ""; after !== undefined;) {
    const stored: { key: string }[] = await db().textVector.findMany({
      where: { key: { gt: after } },
      select: { key: true },
      orderBy: { key: "asc" },
      take: 1_000,
    });
    const unused = stored.map(({ key }) => key).filter((key) => !used.has(key));
    await db().textVector.deleteMany({
      where: { key: { in: unused }, createdAt: { lt: new Date(Date.now() - DAY_MS) } },
    });
    after = stored.at(-1)?.key;
  }
}
