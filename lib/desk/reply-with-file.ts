import "server-only";
import { attaching, standInFor } from "@/lib/attachments/attach-files";
import type { CheckedFile } from "@/lib/attachments/check-file";
import { withStoredFiles } from "@/lib/attachments/file-store";
import { found } from "@/lib/contracts/api-error";
import type { ChatMessage } from "@/lib/contracts/chat";
import { localeOf } from "@/lib/contracts/locale";
import type { Staff } from "@/lib/contracts/staff";
import { db } from "@/lib/db/database";
import type { RequestMark } from "@/lib/http/idempotency";
import { replyAsStaff } from "./reply-as-staff";

export async function replyWithFile(
  id: string,
  staff: Staff,
  file: CheckedFile,
  mark?: RequestMark,
): Promise<ChatMessage> {
  const { locale } = found(await db().conversation.findUnique({ where: { id }, select: { locale: true } }));
  const text = standInFor(file, localeOf(locale));
  return withStoredFiles([file], (stored) =>
    replyAsStaff(id, staff, text, mark, attaching(stored, { wordless: true })),
  );
}
