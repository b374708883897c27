import { createHash } from "node:crypto";
import { slug as slugSchema } from "@/lib/contracts/articles";

const SLUG_CHARACTERS = 80;
const KEY_CHARACTERS = 500;

/** Letters of any script stay as they are, so a Chinese title gives a readable slug, and always the same one. */
export function slugFrom(words: string): string {
  const letters = words.normalize("NFKC").toLowerCase().replace(/['’]/g, "");
  const joined = letters.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu)?.join("-") ?? `article-${hashOf(words).slice(0, 6)}`;
  return clip(joined, SLUG_CHARACTERS).replace(/-$/, "");
}

/** A slug that its author chose is kept whenever it is a valid one. */
export function chosenSlug(given: string): string {
  return slugSchema.safeParse(given).success ? given : slugFrom(given);
}

/** Short enough for an index. */
export function boundedKey(key: string): string {
  const clean = storable(key);
  return clean.length > KEY_CHARACTERS ? clip(clean, KEY_CHARACTERS) + hashOf(clean) : clean;
}

export function hashOf(...parts: (string | null)[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);
}

export function clip(text: string, characters: number): string {
  return text.length > characters ? [...text.slice(0, 2 * characters)].slice(0, characters).join("") : text;
}

/** PostgreSQL stores neither a NUL nor half a character. */
export function storable(text: string): string {
  return text.replaceAll("\0", "").toWellFormed();
}

export function storableJson(value: unknown): string {
  return JSON.stringify(value, (_key, inner: unknown) => (typeof inner === "string" ? storable(inner) : inner));
}

export function oneLine(text: string | null | undefined): string {
  return (text ?? "").replace(/[\s\u200b]+/g, " ").trim();
}
