import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { MailedReply, RequestMail } from "@/lib/contracts/mail";
import { db } from "@/lib/db/database";
import { describeRequestMail, mailRequest, type Request, type Writing } from "@/lib/desk/mail-request";
import { markLead } from "./mark-lead";

export async function getLeadMail(id: string): Promise<RequestMail> {
  return describeRequestMail(await asRequest(id));
}

export async function mailLead(id: string, writing: Writing): Promise<MailedReply> {
  const { conversationId, messageId } = await mailRequest(await asRequest(id), writing);
  await markLead(id, true);
  await db().lead.updateMany({ where: { id, conversationId: null }, data: { conversationId } });
  return { conversationId, messageId };
}

async function asRequest(id: string): Promise<Request> {
  const lead = found(await db().lead.findUnique({ where: { id } }));
  return { ...lead, text: lead.message };
}
