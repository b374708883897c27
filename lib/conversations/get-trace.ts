import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { Trace, TraceStep } from "@/lib/contracts/trace";
import { db } from "@/lib/db/database";

export async function getTrace(messageId: string): Promise<Trace> {
  const { steps, reader, tokens, ms } = found(await db().trace.findUnique({ where: { messageId } }));
  return { steps: steps as TraceStep[], reader, tokens, ms };
}
