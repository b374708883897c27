import "server-only";
import { attaching } from "@/lib/attachments/attach-files";
import { attachedTo } from "@/lib/attachments/attached-to";
import { checkFile } from "@/lib/attachments/check-file";
import { withStoredFiles } from "@/lib/attachments/file-store";
import { roomLeft } from "@/lib/attachments/visitor-total";
import { FILE_LIMITS, formatSize } from "@/lib/contracts/file-limits";
import { localeOf } from "@/lib/contracts/locale";
import { db } from "@/lib/db/database";
import { doorWords } from "@/lib/i18n/door-texts";
import type { Content, Service } from "../services/service";
import { ServiceError } from "../services/service-error";
import type { Message } from "./record-without-turn";

/** Their later messages wait behind this one, so a busy service is not asked for long. */
const MOST_ATTEMPTS = 3;

/** Fetches a picture or file for a message that is already stored, or says on that message why it is not there. */
export async function keepFile(
  { id, visitor, text }: Message,
  content: Content,
  service: Service,
  earlierAttempts: number,
): Promise<void> {
  if (content.kind !== "image" && content.kind !== "file") return;
  const message = await db().message.findUnique({ where: { clientKey: `${visitor.id}:${id}` } });
  if (!message || attachedTo(message).attachments) return;
  const why = doorWords[localeOf(visitor.locale)].fileNotKept;
  const note = async (reason: string): Promise<void> =>
    void (await db().message.updateMany({ where: { id: message.id }, data: { text: `${text} ${reason}` } }));

  const fetched = await service.fetchFile?.(content.mediaId ?? "").catch((error: unknown) => {
    if (!(error instanceof ServiceError) || (error.effect === "busy" && earlierAttempts + 1 < MOST_ATTEMPTS))
      throw error;
  });
  if (fetched === undefined) return note(why.unreachable);
  // A picture has no name there but its id.
  const file = fetched && (await checkFile(content.kind === "image" ? "wechat" : fetched.name, fetched.bytes));
  if (!file) return note(why.unsupported(formatSize(FILE_LIMITS.bytes)));
  if (message.role === "visitor" && file.bytes.length > (await roomLeft(db(), visitor.id))) {
    return note(why.total(formatSize(FILE_LIMITS.visitorBytes)));
  }
  await withStoredFiles([file], (stored) =>
    db().$transaction((transaction) => attaching(stored, { wordless: true })(transaction, message.id)),
  );
}
