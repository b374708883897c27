import "server-only";
import { connection } from "@/lib/db/database";
import { newId } from "@/lib/db/new-id";
import { hashToken, newToken } from "./tokens";

export async function createVisitor(): Promise<{ token: string }> {
  const token = newToken("fdv");
  await connection().prepared(`INSERT INTO "Visitor" (id, "tokenHash") VALUES ($1, $2)`, [newId(), hashToken(token)]);
  return { token };
}
