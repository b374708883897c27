import "server-only";
import addressparser from "nodemailer/lib/addressparser/index.js";
import type { CheckedFile } from "@/lib/attachments/check-file";
import { environment, publicUrl } from "@/lib/config/environment";
import type { Locale, Text } from "@/lib/contracts/locale";
import { NO_SERVER, sendMail } from "@/lib/notifications/mail/smtp";
import { findMailServer } from "@/lib/notifications/mail-server";
import type { Result } from "@/lib/outbox/transport";
import { findMailbox } from "../receiving/mailbox";
import { siteName } from "../site-name";
import { isStopped, stopToken } from "../stops";
import { type Letter, toHtml, toText } from "./letter";
import type { Frame } from "./write-letters";

export const STOPPED: Text = { en: "They have asked for no more email.", zh: "对方已选择不再接收邮件。" };

const FILES_LEFT_OUT: Text = {
  en: "The mail server refused the attachments, so the email went without them. Its link opens them.",
  zh: "邮件服务器拒收了附件，所以这封邮件没有带附件。对方可以通过邮件里的链接查看。",
};

type Posting = { address: string; locale: Locale; id: string; files?: CheckedFile[]; write(frame: Frame): Letter };

/** One attempt. `id` goes into the Message-ID, so a mail that a crash sends twice is still one to its reader. */
export async function postLetter(posting: Posting): Promise<Result> {
  const { address, locale, id, files = [], write } = posting;
  if (await isStopped(address)) return { status: "failed", cause: STOPPED };
  const server = await findMailServer();
  if (!server) return { status: "retrying", cause: NO_SERVER };
  const [site, mailbox] = [await siteName(), await findMailbox()];
  const letter = write({ site, locale, address, hasMailbox: mailbox !== undefined, hasFiles: files.length > 0 });
  const [sender] = addressparser(server.from, { flatten: true });
  const { cause, refused, isContentRefused } = await sendMail(server, {
    from: { name: sender?.name || site, address: sender?.address ?? server.from },
    to: { name: "", address },
    replyTo: mailbox?.address,
    subject: letter.subject,
    text: toText(letter),
    html: toHtml(letter, locale),
    attachments: files.map(({ name, type, bytes }) => ({ filename: name, contentType: type, content: bytes })),
    messageId: `<${id}@${new URL(environment().PUBLIC_URL).hostname}>`,
    headers: {
      // These keep out-of-office replies away, and mark the mail as ours should it come back to the mailbox.
      "Auto-Submitted": "auto-generated",
      "X-Auto-Response-Suppress": "OOF, AutoReply, RN, NRN",
      "List-Unsubscribe": { prepared: true, value: `<${publicUrl(`/api/mail-stops/${stopToken(address)}`)}>` },
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    },
  });
  if (!cause) return { status: "sent" };
  // Most often for their size. The letter then says that they are behind its link.
  if (isContentRefused && files.length > 0) {
    const without = await postLetter({ ...posting, files: [] });
    return without.status === "sent" ? { ...without, cause: FILES_LEFT_OUT } : without;
  }
  return refused.some(({ isFinal }) => isFinal) ? { status: "failed", cause } : { status: "retrying", cause };
}
