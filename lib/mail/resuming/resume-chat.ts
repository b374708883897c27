import "server-only";
import { createVisitor } from "@/lib/auth/create-visitor";
import type { Visitor } from "@/lib/auth/find-visitor";
import { found } from "@/lib/contracts/api-error";
import { RESUME_LINK_DAYS, type ResumedChat } from "@/lib/contracts/mail";
import { addressOf } from "../mail-reach";
import { findSentMail, type SentMail } from "../sent-mail";
import { signedSubjects } from "../signed-tokens";

/**
 * Whoever opens the link becomes a visitor of their own, who owns no chat, draft or detail. So every route refuses
 * them, but for the few that ask `resumedMail`.
 */
export async function resumeChat(link: string): Promise<ResumedChat> {
  const reference = found(signedSubjects("resume", link)[0]);
  const { conversationId } = found(await findOpenMail(reference));
  return { ...(await createVisitor(reference)), conversationId };
}

/** The mail whose link lets this visitor into this conversation. It costs any other visitor no query. */
export async function resumedMail({ resumes }: Visitor, conversationId?: string): Promise<SentMail | null> {
  const mail = resumes && conversationId ? await findOpenMail(resumes) : null;
  return mail?.conversationId === conversationId ? mail : null;
}

/** A link also ends when the address is corrected, since it then went to a stranger. */
async function findOpenMail(reference: string): Promise<SentMail | null> {
  const mail = await findSentMail(reference);
  if (!mail || Date.now() - mail.sentAt.getTime() > RESUME_LINK_DAYS * 86_400_000) return null;
  return (await addressOf(mail.conversationId)) === mail.address ? mail : null;
}
