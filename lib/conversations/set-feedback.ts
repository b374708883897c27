import "server-only";
import { ApiError } from "@/lib/contracts/api-error";
import type { Feedback } from "@/lib/contracts/chat";
import { db } from "@/lib/db/database";

export async function setFeedback(visitorId: string, id: string, feedback: Feedback): Promise<{ feedback: Feedback }> {
  const { count } = await db().message.updateMany({
    where: { id, role: "assistant", conversation: { visitorId } },
    data: { feedback },
  });
  if (count === 0) throw new ApiError("not_found");
  return { feedback };
}
