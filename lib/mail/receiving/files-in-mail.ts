import "server-only";
import type { Attachment as MailPart, ParsedMail } from "mailparser";
import { type CheckedFile, checkFile } from "@/lib/attachments/check-file";

const MOST_FILES = 10;
/** A smaller picture within the text is taken for a signature's logo, and a larger one for a pasted photo. */
const SMALLEST_PASTED_BYTES = 20 * 1024;

/** The pictures and PDFs that fit in `room`, and the mail with only the attachments that stay in the mailbox. */
export async function filesInMail(mail: ParsedMail, room: number): Promise<{ files: CheckedFile[]; rest: ParsedMail }> {
  const files: CheckedFile[] = [];
  const attachments: MailPart[] = [];
  for (const part of mail.attachments) {
    if (part.related && part.size < SMALLEST_PASTED_BYTES) continue;
    const file = files.length < MOST_FILES && part.size <= room && (await checkFile(part.filename ?? "", part.content));
    if (file) {
      files.push(file);
      room -= part.size;
    } else {
      attachments.push({ ...part, related: false });
    }
  }
  return { files, rest: { ...mail, attachments } };
}
