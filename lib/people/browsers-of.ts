import "server-only";
import { db } from "@/lib/db/database";
import type { Identity } from "./identify-person";

/** The ids of the browsers that gave this contact. */
export async function browsersOf({ contact, visitorId }: Identity): Promise<string[]> {
  if (contact === undefined) return [visitorId];
  const given = await db().visitorContact.findMany({ where: { contact }, select: { visitorId: true } });
  return given.map((row) => row.visitorId);
}
