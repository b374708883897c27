import "server-only";
import { addressKey } from "@/lib/contacts/email-keys";
import { found } from "@/lib/contracts/api-error";
import { db, type Transaction } from "@/lib/db/database";
import { signedSubjects, signToken } from "./signed-tokens";

/** It names no mail and no chat, so it works for as long as anyone keeps the mail. */
export function stopToken(address: string): string {
  return signToken("stop", addressKey(address));
}

export async function isStopped(address: string, client: Transaction = db()): Promise<boolean> {
  return (await client.mailStop.findUnique({ where: { addressKey: addressKey(address) } })) !== null;
}

/** Null for a token that is not one. */
export async function isStoppedBy(token: string): Promise<boolean | null> {
  const [key] = signedSubjects("stop", token);
  return key ? (await db().mailStop.findUnique({ where: { addressKey: key } })) !== null : null;
}

export async function stopMail(token: string): Promise<void> {
  await db().mailStop.createMany({ data: keyIn(token), skipDuplicates: true });
}

export async function allowMail(token: string): Promise<void> {
  await db().mailStop.deleteMany({ where: keyIn(token) });
}

function keyIn(token: string): { addressKey: string } {
  return { addressKey: found(signedSubjects("stop", token)[0]) };
}
