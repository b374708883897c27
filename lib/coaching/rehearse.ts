import "server-only";
import { NO_CONVERSATION } from "@/lib/assistant/model/budgets";
import { replyIn } from "@/lib/assistant/take-turn";
import { openingLanguage } from "@/lib/assistant/turn/reply-language";
import type { Turn } from "@/lib/assistant/turn/run-turn";
import type { ReplyContent } from "@/lib/contracts/chat";
import { localeOfText } from "@/lib/contracts/locale";
import type { TraceStep } from "@/lib/contracts/trace";
import { say } from "@/lib/i18n/say";
import { openLibrary } from "@/lib/search/open-library";
import { getSettings } from "@/lib/settings/get-settings";

export type Rehearsal = { reply: ReplyContent; steps: TraceStep[] };

const NOBODY = { id: "", name: null, contact: null, timeZone: null, locale: null };

/**
 * The reply that a new visitor would get now. Nothing is stored or notified, but a model's tokens count against the
 * day's budget. With `free`, the built-in reader replies in the model's place.
 */
export async function rehearse(message: string, { free = false } = {}): Promise<Rehearsal> {
  const [library, stored] = await Promise.all([openLibrary(), getSettings()]);
  const settings = free ? { ...stored, budgets: { ...stored.budgets, dayTokens: 0 } } : stored;
  const locale = openingLanguage(message, localeOfText(message));
  const steps: TraceStep[] = [];
  const conversation = { id: NO_CONVERSATION, tokensUsed: 0, pageUrl: null };
  const turn: Turn = {
    question: { message, history: [], locale, settings, library, conversation },
    visitor: NOBODY,
    timeZone: settings.timeZone,
    playground: true,
    cancelledTurn: false,
    reader: "rules",
    signal: new AbortController().signal,
    progress() {},
    async checkCurrent() {},
    say: (key, values) => say(settings, locale, key, values),
    trace: (step) => void steps.push(step),
    record: async ({ reply }) => ({ ...reply, id: "", createdAt: "" }),
  };
  const { id, createdAt, ...reply } = (await replyIn(turn))!;
  return { reply, steps };
}
