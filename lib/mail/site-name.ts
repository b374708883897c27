import "server-only";
import { environment } from "@/lib/config/environment";
import { getSettings } from "@/lib/settings/get-settings";

/** What a mail calls the firm. */
export async function siteName(): Promise<string> {
  const { siteName: name } = await getSettings();
  return name.replace(/\s+/g, " ") || new URL(environment().PUBLIC_URL).hostname;
}
