import { z } from "zod";
import { badCursor, readTimeCursor, timeCursor } from "@/lib/db/page";

/** One row that shows a person, by their contact or their browser's id. There is no table of people to page through. */
export const sighting = z.object({ at: z.date(), key: z.string() });
export type Sighting = z.output<typeof sighting>;

const BEFORE_ALL: Sighting = { at: new Date("9999-01-01T00:00:00Z"), key: "" };

export function newestSightingFirst(one: Sighting, other: Sighting): number {
  return other.at.getTime() - one.at.getTime() || Buffer.compare(Buffer.from(other.key), Buffer.from(one.key));
}

export function sightingCursor({ at, key }: Sighting): string {
  return timeCursor(at, Buffer.from(key).toString("base64url"));
}

export function readSightingCursor(cursor: string | undefined): Sighting {
  const from = readTimeCursor(cursor);
  if (!from) return BEFORE_ALL;
  const key = Buffer.from(from.id, "base64url").toString();
  if (key.includes("\0")) throw badCursor();
  return { at: from.at, key };
}
