import "server-only";
import { connection } from "@/lib/db/database";
import { hashToken } from "./tokens";

/** One browser, with the details that it last gave. */
export type Visitor = {
  id: string;
  name: string | null;
  contact: string | null;
  timeZone: string | null;
  locale: string | null;
};

export async function findVisitor(token: string): Promise<Visitor | null> {
  const [visitor] = await connection().prepared<Visitor>(
    `SELECT id, name, contact, "timeZone", locale FROM "Visitor" WHERE "tokenHash" = $1`,
    [hashToken(token)],
  );
  return visitor ?? null;
}
