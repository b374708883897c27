import "server-only";
import type { Attachment } from "@/lib/contracts/attachments";
import { db } from "@/lib/db/database";
import { ATTACHMENT, loadFile } from "./file-store";

type Exported = Attachment & { messageId: string | null; base64: string };

export async function exportFiles(conversationIds: string[]): Promise<Exported[]> {
  const files = await db().attachment.findMany({
    where: { message: { conversationId: { in: conversationIds } } },
    select: { ...ATTACHMENT, messageId: true },
    orderBy: { id: "asc" },
  });
  const exported: Exported[] = [];
  for (const file of files) exported.push({ ...file, base64: (await loadFile(file)).bytes.toString("base64") });
  return exported;
}
