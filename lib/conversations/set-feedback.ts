import "server-only";
import { foundAny } from "@/lib/contracts/api-error";
import type { Feedback } from "@/lib/contracts/chat";
import { db } from "@/lib/db/database";

export async function setFeedback(visitorId: string, id: string, feedback: Feedback): Promise<{ feedback: Feedback }> {
  foundAny(
    await db().message.updateMany({
      where: { id, role: "assistant", conversation: { visitorId } },
      data: { feedback },
    }),
  );
  return { feedback };
}
