import { hashToken } from "@/lib/auth/tokens";

export function isEmailContact(contact: string | null | undefined): contact is string {
  return Boolean(contact?.includes("@") && !contact.includes(":"));
}

/** One hash for all the spellings that reach one reader, so that a "+tag" or Gmail's dots get round no stop or limit. */
export function addressKey(address: string): string {
  const [local = "", domain = ""] = address.split("@");
  const name = local.replace(/(?<=.)\+.*/, "");
  const isGmail = domain === "gmail.com" || domain === "googlemail.com";
  return hashToken(isGmail ? `${name.replaceAll(".", "")}@gmail.com` : `${name}@${domain}`).slice(0, 32);
}

/** The `tokenHash` of the visitor who holds the chats that staff began by mail. No token hashes to it. */
export function mailOnlyVisitor(address: string): string {
  return `mail:${hashToken(address)}`;
}
