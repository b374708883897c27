import "server-only";
import type { ParsedMail } from "mailparser";
import { attaching } from "@/lib/attachments/attach-files";
import { withStoredFiles } from "@/lib/attachments/file-store";
import { roomLeft } from "@/lib/attachments/visitor-total";
import { hashToken } from "@/lib/auth/tokens";
import { log } from "@/lib/config/log";
import { localeOf, type Text } from "@/lib/contracts/locale";
import { markWaiting } from "@/lib/conversations/pass-to-staff";
import { db } from "@/lib/db/database";
import { markFailed } from "@/lib/outbox/settle";
import { EMAIL, findSentMail, type SentMail } from "../sent-mail";
import { signedSubjects } from "../signed-tokens";
import { siteName } from "../site-name";
import { storeAnswer } from "../store-answer";
import { answerText } from "./answer-text";
import { filesInMail } from "./files-in-mail";
import { isAutomatic, readBounce } from "./sort-mail";

const TEXT_ONLY = { skipHtmlToText: true, skipTextToHtml: true, skipImageLinks: true, keepDeliveryStatus: true };

/**
 * Safe to do twice. Mail that holds no token of ours is someone else's business, and nothing of it is kept.
 * With `readWhole`, the source is only the mail's start. It gives null for a mail too large to read.
 */
export async function takeMail(source: Buffer, readWhole?: () => Promise<Buffer | null>): Promise<void> {
  const mail = await parse(source);
  const sent = mail && (await findAnswered(mail));
  if (!mail || !sent) return;
  const bounce = readBounce(mail);
  if (bounce) return recordBounce(sent, bounce);
  if (isAutomatic(mail)) return;
  const conversation = await db().conversation.findUnique({ where: { id: sent.conversationId } });
  const answered = { address: sent.address, locale: localeOf(conversation?.locale), site: await siteName() };
  const whole = readWhole ? await readWhole().then((bytes) => bytes && parse(bytes)) : mail;
  // The start of a mail ends in half a file, so nothing is taken from it.
  const room = whole && conversation ? await roomLeft(db(), conversation.visitorId) : 0;
  const { files, rest } = await filesInMail(whole ?? mail, room);
  const key = hashToken(mail.messageId ?? source.toString("latin1"));
  const text = await answerText(rest, answered);
  await withStoredFiles(files, (stored) =>
    storeAnswer(sent, key, text, stored.length > 0 ? attaching(stored) : undefined),
  );
}

/** A mail that cannot be parsed must not hold up those behind it. */
async function parse(source: Buffer): Promise<ParsedMail | null> {
  const { simpleParser } = await import("mailparser");
  return simpleParser(source, TEXT_ONLY).catch((err: unknown) => {
    log().warn({ err }, "a mail could not be parsed");
    return null;
  });
}

/** By the headers. Some servers replace a Message-ID and some programs drop it, so else by what the mail quotes. */
async function findAnswered({ inReplyTo, references, text, html, attachments }: ParsedMail): Promise<SentMail | null> {
  const enclosed = attachments.filter(({ contentType }) => /^message\/|rfc822/.test(contentType));
  const quoted = [text, html, ...enclosed.map(({ content }) => content.toString("latin1"))].join("\n");
  const named = [
    ...signedSubjects("answer", [references, inReplyTo].join()).reverse(),
    ...signedSubjects("answer", quoted),
    ...signedSubjects("resume", quoted),
  ];
  for (const reference of new Set(named)) {
    const sent = await findSentMail(reference);
    if (sent) return sent;
  }
  return null;
}

/** The visitor has no answer after all, so they wait again. */
async function recordBounce({ reference, conversationId }: SentMail, cause: Text): Promise<void> {
  const rows = { transport: EMAIL, reference };
  await db().$transaction(async (transaction) => {
    if ((await transaction.outgoingMessage.count({ where: { ...rows, status: { not: "failed" } } })) === 0) return;
    await markWaiting(transaction, conversationId);
    await markFailed(transaction, rows, cause);
  });
}
