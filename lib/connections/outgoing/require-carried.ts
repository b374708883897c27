import "server-only";
import { ApiError } from "@/lib/contracts/api-error";
import type { Text } from "@/lib/contracts/locale";
import { DOOR_CAUSES } from "@/lib/i18n/door-texts";
import { type OpenConnection, openConnection } from "../open-connection";
import { correspondentIn } from "./allowance";

/** Refuses a file that this conversation's connection could never deliver, before it is stored as a reply. */
export async function requireCarried(conversationId: string, { type }: { type: string }): Promise<void> {
  const connection = openConnection((await correspondentIn(conversationId))?.connection ?? null);
  const message = connection && whyNotCarried(connection, type);
  if (message) throw new ApiError("unsupported_file", { message });
}

export function whyNotCarried({ service, canSend }: OpenConnection, type: string): Text | null {
  if (!canSend) return DOOR_CAUSES["file-answer-only"];
  return service.limits.fileTypes?.includes(type) ? null : DOOR_CAUSES["file-type"];
}
