import "server-only";
import { hash } from "node:crypto";
import { configuredModel } from "@/lib/assistant/model/configured-model";
import { environment } from "@/lib/config/environment";
import { db } from "@/lib/db/database";
import { getSettings } from "@/lib/settings/get-settings";

/** Differs whenever a question might get another reply: after a change of articles, lessons, facts or model. */
export async function currentEdition(): Promise<string> {
  const settings = await getSettings();
  const { siteFacts, contactDetails, standings, quotesOnly, bookingEnabled } = settings;
  const latest = await db().articleChange.findFirst({ orderBy: { revision: "desc" }, select: { revision: true } });
  const reading = [configuredModel(settings), environment().MEANING_SEARCH, quotesOnly, bookingEnabled];
  const parts = [String(latest?.revision), siteFacts, contactDetails, standings, reading];
  return hash("sha256", JSON.stringify(parts), "base64url").slice(0, 16);
}
