import { createHash } from "node:crypto";
import { setImmediate as nextTick } from "node:timers/promises";
import { connection } from "@/lib/db/database";
import type { Article } from "../library";
import { textsToEmbed } from "../passage-text";
import { EMBEDDER } from "./model-files";

export function keyOf(text: string): string {
  return createHash("sha256").update(EMBEDDER.sha256).update(text).digest().toString("base64url", 0, 16);
}

/** Only the direction matters, so no scale is kept. */
export function toBytes(vector: Float32Array): Int8Array {
  const peak = Math.max(...vector.map(Math.abs));
  return Int8Array.from(vector, (value) => Math.round((127 * value) / peak));
}

export async function readVectors(keys: string[]): Promise<Map<string, Int8Array>> {
  const { rows } = await connection().query<{ key: string; vector: Uint8Array }>(
    `SELECT key, vector FROM unnest($1::text[]) AS wanted, LATERAL (SELECT * FROM "TextVector" WHERE key = wanted LIMIT 1) found`,
    [keys],
  );
  return new Map(rows.map(({ key, vector }) => [key, new Int8Array(vector)]));
}

export async function storeVectors(vectors: [string, Int8Array][]): Promise<void> {
  await connection().query(
    `INSERT INTO "TextVector" (key, vector) SELECT key, decode(hex, 'hex') FROM unnest($1::text[], $2::text[]) AS new (key, hex)
     ORDER BY key ON CONFLICT DO NOTHING`,
    [vectors.map(([key]) => key), vectors.map(([, vector]) => Buffer.from(vector).toString("hex"))],
  );
}

/** Recent ones stay: they may be of articles that another instance saw first. */
export async function pruneVectors(articles: Article[]): Promise<void> {
  const used = new Set<string>();
  for (const { passages } of articles) {
    for (const text of passages.flatMap(textsToEmbed)) used.add(keyOf(text));
    await nextTick();
  }
  for (let after: string | undefined = ""; after !== undefined;) {
    const keys: string[] = (
      await connection().query<{ key: string }>(`SELECT key FROM "TextVector" WHERE key > $1 ORDER BY key LIMIT 1000`, [
        after,
      ])
    ).rows.map(({ key }) => key);
    await connection().query(
      `DELETE FROM "TextVector" WHERE key = ANY($1) AND "createdAt" < now() - interval '1 day'`,
      [keys.filter((key) => !used.has(key))],
    );
    after = keys.at(-1);
  }
}
