import { v7 } from "uuid";

/** The same time-ordered ids as Prisma's defaults, for rows inserted in raw SQL or named before they are stored. */
export function newId(at?: Date): string {
  return at ? v7({ msecs: at.getTime() }) : v7();
}
