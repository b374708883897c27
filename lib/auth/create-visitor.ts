import "server-only";
import { db } from "@/lib/db/database";
import { hashToken, newToken } from "./tokens";

export async function createVisitor(resumes?: string): Promise<{ token: string }> {
  const token = newToken("fdv");
  await db().visitor.create({ data: { tokenHash: hashToken(token), resumes }, select: { id: true } });
  return { token };
}
