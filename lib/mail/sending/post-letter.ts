import "server-only";
import addressparser from "nodemailer/lib/addressparser/index.js";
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

type Posting = { address: string; locale: Locale; id: string; write(frame: Frame): Letter };

/** One attempt. `id` goes into the Message-ID, so a mail that a crash sends twice is still one to its reader. */
export async function postLetter({ address, locale, id, write }: Posting): Promise<Result> {
  if (await isStopped(address)) return { status: "failed", cause: STOPPED };
  const server = await findMailServer();
  if (!server) return { status: "retrying", cause: NO_SERVER };
  const [site, mailbox] = [await siteName(), await findMailbox()];
  const letter = write({ site, locale, address, hasMailbox: mailbox !== undefined });
  const [sender] = addressparser(server.from, { flatten: true });
  const { cause, refused } = await sendMail(server, {
    from: { name: sender?.name || site, address: sender?.address ?? server.from },
    to: { name: "", address },
    replyTo: mailbox?.address,
    subject: letter.subject,
    text: toText(letter),
    html: toHtml(letter, locale),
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
  return refused.some(({ isFinal }) => isFinal) ? { status: "failed", cause } : { status: "retrying", cause };
}
