import "server-only";
import { environment } from "@/lib/config/environment";

export function sessionCookie(): { name: string; secure: boolean } {
  const secure = environment().PUBLIC_URL.startsWith("https:");
  return { name: secure ? "__Host-frontdesk.session" : "frontdesk.session", secure };
}

export const SESSION_SECONDS = 30 * 24 * 60 * 60;
