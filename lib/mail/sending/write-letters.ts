import "server-only";
import { attachedTo } from "@/lib/attachments/attached-to";
import { publicUrl } from "@/lib/config/environment";
import type { Locale } from "@/lib/contracts/locale";
import { RESUME_LINK_DAYS } from "@/lib/contracts/mail";
import type { Message } from "@/lib/db/generated/client";
import { visitorMailMessages } from "@/lib/i18n/visitor-mail";
import { signToken } from "../signed-tokens";
import { stopToken } from "../stops";
import type { Letter, Paragraph } from "./letter";

/** The address is unverified, so a letter is made of these and of staff's words, and of nothing that a visitor typed. */
export type Frame = { site: string; locale: Locale; address: string; hasMailbox: boolean; hasFiles?: boolean };

export function repliesLetter(
  frame: Frame,
  reference: string,
  replies: Pick<Message, "text" | "authorName" | "detail">[],
): Letter {
  const { site, locale, hasMailbox, hasFiles } = frame;
  const t = visitorMailMessages[locale];
  // After the #, the token stays out of every server's log.
  const url = publicUrl(`/mail/chat?lang=${locale}#${signToken("resume", reference)}`);
  return {
    subject: t.replySubject(site),
    body: [
      { text: t.replyOpening(site) },
      ...replies.map((reply) => {
        const files = attachedTo(reply).attachments?.map(({ name }) =>
          (hasFiles ? t.fileAttached : t.fileBehindLink)(name),
        );
        return { byline: t.byline(reply.authorName || site), text: files?.join("\n") ?? reply.text };
      }),
      { text: hasMailbox ? t.answerByMailOrLink : t.answerByLink, link: { url, label: t.resume } },
    ],
    footer: [{ text: t.linkLasts(RESUME_LINK_DAYS) }, ...howToStop(frame)],
  };
}

export function receiptLetter(frame: Frame, window: string): Letter {
  const t = visitorMailMessages[frame.locale];
  return {
    subject: t.receiptSubject(frame.site),
    body: [{ text: t.receiptOpening(frame.site) }, { text: t.receiptWhen(window) }, { text: t.receiptCaveat }],
    footer: howToStop(frame),
  };
}

function howToStop({ site, locale, address }: Frame): Paragraph[] {
  const t = visitorMailMessages[locale];
  const url = publicUrl(`/mail/stop?lang=${locale}&token=${stopToken(address)}`);
  return [{ text: t.whyThisMail(site) }, { text: t.stopLead, link: { url, label: t.stop } }];
}
