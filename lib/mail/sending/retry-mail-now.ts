import "server-only";
import { db } from "@/lib/db/database";
import { EMAIL } from "../sent-mail";

/** After the mail server was mended, nothing should sit out a back-off of hours. */
export async function retryMailNow(): Promise<void> {
  const now = new Date();
  await db().outgoingMessage.updateMany({
    where: { transport: EMAIL, status: "retrying", nextAttemptAt: { gt: now } },
    data: { nextAttemptAt: now },
  });
}
