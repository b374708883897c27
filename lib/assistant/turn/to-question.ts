import "server-only";
import { templatesAtDoor } from "@/lib/contracts/templates/templates-at-door";
import { toReplyContent } from "@/lib/conversations/to-chat-message";
import type { Library } from "@/lib/search/library";
import { openLibrary } from "@/lib/search/open-library";
import { getSettings } from "@/lib/settings/get-settings";
import type { HistoryRow } from "@/lib/turns/turn-context";
import type { HistoryEntry, Question } from "../reader";
import type { OpenedTurn } from "./open-turn";
import { replyLanguage } from "./reply-language";

export async function toQuestion(context: OpenedTurn): Promise<Question> {
  const { conversationId: id, text: message, tokensUsed, pageUrl, dialogue, door } = context;
  const [library, settings] = await Promise.all([openLibrary(), getSettings()]);
  const history = context.history.map(toEntry).filter((entry) => stillStands(entry, library));
  return {
    message,
    history,
    locale: context.history.length > 0 ? replyLanguage(message, context.locale, context.widgetLocale) : context.locale,
    settings: door ? { ...settings, replies: templatesAtDoor(settings.replies, door.canSend) } : settings,
    library,
    conversation: { id, tokensUsed, pageUrl, dialogue },
  };
}

function toEntry(row: HistoryRow): HistoryEntry {
  return row.role === "assistant" ? { role: row.role, ...toReplyContent(row) } : { role: row.role, text: row.text };
}

/** A reply that rests on a removed article, or links to one, stays on record but is not shown to a reader. */
function stillStands(entry: HistoryEntry, library: Library): boolean {
  if (entry.role !== "assistant") return true;
  return [...entry.citations, ...(entry.links ?? [])].every(({ slug }) => slug === null || library.article(slug));
}
