import { z } from "zod";
import { badCursor, readTimeCursor, timeCursor } from "@/lib/db/page";

/** One row that shows a person, by their contact or their browser's id. There is no table of people to page through. */
export const activity = z.object({ at: z.date(), key: z.string() });
export type Activity = z.output<typeof activity>;

const BEFORE_ALL: Activity = { at: new Date("9999-01-01T00:00:00Z"), key: "" };

export function newestActivityFirst(one: Activity, other: Activity): number {
  return other.at.getTime() - one.at.getTime() || Buffer.compare(Buffer.from(other.key), Buffer.from(one.key));
}

export function activityCursor({ at, key }: Activity): string {
  return timeCursor(at, Buffer.from(key).toString("base64url"));
}

export function readActivityCursor(cursor: string | undefined): Activity {
  const from = readTimeCursor(cursor);
  if (!from) return BEFORE_ALL;
  const key = Buffer.from(from.id, "base64url").toString();
  if (key.includes("\0")) throw badCursor();
  return { at: from.at, key };
}
