import "server-only";
import { templatesAtDoor } from "@/lib/contracts/templates/templates-at-door";
import { say } from "@/lib/i18n/say";
import { getSettings } from "@/lib/settings/get-settings";
import { toPlainText } from "../outgoing/plain-text";
import { splitText } from "../outgoing/split-text";
import type { Limits } from "../services/service";

/** For someone who has only opened the chat. They have written nothing, so nothing is stored and it is in Chinese. */
export async function greeting({ textBytes }: Limits): Promise<string> {
  const replies = templatesAtDoor((await getSettings()).replies, true);
  return splitText(toPlainText(say({ replies }, "zh", "greeting"), "zh"), textBytes)[0] ?? "";
}
