import "server-only";
import { createHmac, randomBytes } from "node:crypto";
import { tokensMatch } from "@/lib/auth/tokens";
import { installationSecret } from "@/lib/config/secret";

/** A token for one purpose opens no other: a Message-ID is seen by every server on the way, and must not be a link. */
type Purpose = "answer" | "resume" | "stop";

/** Hex, which survives servers that change case and programs that guess where a link ends. */
const TOKEN = /\b([\da-f]{32})-([\da-f]{32})\b/g;

/** What the replies in one mail are known by. It is stored, and opens nothing without its signature. */
export function newReference(): string {
  return randomBytes(16).toString("hex");
}

export function signToken(purpose: Purpose, subject: string): string {
  const signature = createHmac("sha256", installationSecret()).update(`mail ${purpose} ${subject}`).digest("hex");
  return `${subject}-${signature.slice(0, 32)}`;
}

/** The subjects of the rightly signed tokens in a text, in their order. */
export function signedSubjects(purpose: Purpose, text: string): string[] {
  return Array.from(text.toLowerCase().matchAll(TOKEN))
    .slice(-200)
    .flatMap(([token, subject = ""]) => (tokensMatch(token, signToken(purpose, subject)) ? subject : []));
}
