import "server-only";
import { contactProblem } from "@/lib/contacts/contact-problem";
import { normaliseContact } from "@/lib/contacts/normalise-contact";
import { tieContact } from "@/lib/contacts/remember-contact";
import { ApiError, found, invalidField } from "@/lib/contracts/api-error";
import { db } from "@/lib/db/database";
import { getSettings } from "@/lib/settings/get-settings";

const TEST_CHAT = { en: "A test chat belongs to nobody.", zh: "测试对话不属于任何人。" };

/** Puts the chats of this conversation's browser on a contact's timeline. The visitor is never shown that contact. */
export async function attachContact(conversationId: string, typed: string): Promise<{ contact: string }> {
  const { visitorId, playground } = await browserOf(conversationId);
  if (playground) throw new ApiError("conflict", { message: TEST_CHAT });
  const contact = await readContact(typed);
  await db().$transaction((transaction) => tieContact(transaction, { visitorId, contact, basis: "staff" }));
  return { contact };
}

/** Takes them off it, and the assistant stops reusing the contact. Requests made under it stay where they are. */
export async function detachContact(conversationId: string, typed: string): Promise<void> {
  const { visitorId } = await browserOf(conversationId);
  const contact = await readContact(typed);
  await db().$transaction(async (transaction) => {
    await transaction.visitor.updateMany({ where: { id: visitorId, contact }, data: { contact: null } });
    await transaction.visitorContact.deleteMany({ where: { visitorId, contact } });
  });
}

async function browserOf(id: string): Promise<{ visitorId: string; playground: boolean }> {
  return found(await db().conversation.findUnique({ where: { id }, select: { visitorId: true, playground: true } }));
}

async function readContact(typed: string): Promise<string> {
  const contact = normaliseContact(typed, (await getSettings()).phoneRegion, "zh");
  if (!contact) throw invalidField("contact", contactProblem(typed));
  return contact;
}
