import "server-only";
import { log } from "@/lib/config/log";
import { db } from "@/lib/db/database";
import { type Connection, Prisma } from "@/lib/db/generated/client";
import type { ServiceError } from "./services/service-error";

/** Shown in Settings until a call succeeds. */
export async function noteProblem({ id }: Connection, { advice, effect, code }: ServiceError): Promise<void> {
  log().warn({ connectionId: id, code, effect }, "a messaging service refused a call");
  const data = { problem: advice, problemAt: new Date(), ...(effect === "answer-only" && { sendingRefused: true }) };
  await db().connection.updateMany({ where: { id }, data });
}

export async function noteSuccess({ id, problemAt }: Connection): Promise<void> {
  if (!problemAt) return;
  const data = { problem: Prisma.DbNull, problemAt: null, sendingRefused: false };
  await db().connection.updateMany({ where: { id }, data });
}
