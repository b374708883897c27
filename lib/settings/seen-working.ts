import "server-only";
import { hash } from "node:crypto";
import { db } from "@/lib/db/database";

/** What the checklist ticks only once it has worked: a channel by its id, an origin, a model by its address and name. */
type Part = "channel" | "origin" | "model";

export async function noteWorking(part: Part, name: string): Promise<void> {
  await db().setting.createMany({ data: { key: keyOf(part, name), value: true }, skipDuplicates: true });
}

export async function anyWorked(part: Part, names: string[]): Promise<boolean> {
  return (await db().setting.count({ where: { key: { in: names.map((name) => keyOf(part, name)) } } })) > 0;
}

/** Hashed, as a model's address may hold a key. */
function keyOf(part: Part, name: string): string {
  return `worked:${part}:${hash("sha256", name)}`;
}
