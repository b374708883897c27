import "server-only";
import { invalidField } from "@/lib/contracts/api-error";
import { TEACHING_LIMITS, type WordingInput } from "@/lib/contracts/teaching";
import type { Transaction } from "@/lib/db/database";
import { titleKey } from "@/lib/search/fold-text";

const { wordingsEach, wordingsInAll } = TEACHING_LIMITS;

const TOO_MANY = {
  en: `There can be ${wordingsEach} wordings each, and ${wordingsInAll.toLocaleString("en")} in all. Delete some first.`,
  zh: `每条最多 ${wordingsEach} 种问法，总共最多 ${wordingsInAll} 种。请先删除一些。`,
};
const NO_SUCH_MESSAGE = {
  en: "The visitor's message was not found. It may have been erased.",
  zh: "没有找到访客的这条消息，可能已被删除。",
};

/** Replaces a lesson's wordings. One that it had keeps its origin, so no edit takes it out of the reach of erasure. */
export async function storeWordings(
  transaction: Transaction,
  lessonId: string,
  change: (had: string[]) => (string | WordingInput)[],
): Promise<void> {
  const had = await transaction.wording.findMany({ where: { lessonId }, orderBy: { position: "asc" } });
  const origins = new Map(had.map(({ text, messageId }) => [titleKey(text), messageId]));
  const kept = new Map<string, { text: string; messageId: string | null }>();
  for (const given of change(had.map(({ text }) => text))) {
    const { text, messageId } = typeof given === "string" ? { text: given, messageId: null } : given;
    const key = titleKey(text);
    if (kept.has(key)) continue;
    kept.set(key, { text, messageId: origins.get(key) ?? (messageId ? await originOf(transaction, messageId) : null) });
  }
  await transaction.wording.deleteMany({ where: { lessonId } });
  const others = await transaction.wording.count();
  if (kept.size > wordingsEach || others + kept.size > wordingsInAll) throw invalidField("questions", TOO_MANY);
  await transaction.wording.createMany({
    data: [...kept.values()].map((wording, position) => ({ ...wording, lessonId, position })),
  });
}

/** Words typed in the playground are staff's own, and must not go when that chat does. */
async function originOf(transaction: Transaction, id: string): Promise<string | null> {
  const message = await transaction.message.findUnique({
    where: { id },
    select: { replyToId: true, conversation: { select: { playground: true } } },
  });
  if (!message) throw invalidField("questions", NO_SUCH_MESSAGE);
  return message.conversation.playground ? null : (message.replyToId ?? id);
}
