import { createHash } from "node:crypto";
import { storable } from "@/lib/db/storable";
import { clip } from "./text";

const KEY_CHARACTERS = 500;

/** Short enough for an index. */
export function boundedKey(key: string): string {
  const clean = storable(key);
  return clean.length > KEY_CHARACTERS ? clip(clean, KEY_CHARACTERS) + hashOf(clean) : clean;
}

/** The key of the file that a row is in. Any other key is its own. */
export function wholeKeyOf(key: string): string {
  return key.split("#", 1)[0] ?? key;
}

export function hashOf(...parts: (string | null)[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);
}
