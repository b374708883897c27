import { hash } from "node:crypto";
import { environment } from "@/lib/config/environment";
import { admin, rawCall } from "./api";
import { formOf } from "./files";

export function staffSendFile(conversationId: string, name: string, bytes: Uint8Array) {
  return admin("POST", `/api/admin/conversations/${conversationId}/attachments`, formOf(name, bytes));
}

/** Each message's text, and its files' names and bytes as staff download them. */
export async function filesStaffSee(conversationId: string) {
  const base = `/api/admin/conversations/${conversationId}`;
  const seen: { text: string; files: Record<string, string> }[] = [];
  for (const { role, text, attachments = [] } of (await admin("GET", `${base}/messages`)).body.items) {
    if (role !== "visitor") continue;
    const files: Record<string, string> = {};
    for (const { id, name } of attachments) {
      const response = await rawCall("GET", `${base}/attachments/${id}`, { token: environment().API_TOKEN });
      files[name] = digest(new Uint8Array(await response.arrayBuffer()));
    }
    seen.push({ text, files });
  }
  return seen;
}

export const digest = (bytes: Uint8Array) => hash("sha256", bytes);
