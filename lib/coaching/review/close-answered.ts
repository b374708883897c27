import "server-only";
import { z } from "zod";
import { isModelConfigured } from "@/lib/assistant/model/configured-model";
import type { Reply } from "@/lib/contracts/chat";
import { db } from "@/lib/db/database";
import { withClaim } from "@/lib/jobs/claim";
import { getSettings, SETTINGS_KEY } from "@/lib/settings/get-settings";
import { currentEdition } from "../edition";
import { isBudgetKept, siteHoldUp } from "../hold-up";
import { lessonUsed } from "../lesson-used";
import { type Rehearsal, rehearse } from "../rehearse";
import { examineLatest } from "./examine";
import { gather, type Item, readUnsettled, weightiestFirst } from "./queue";
import { repliesOf } from "./replies-of";

const PROGRESS_KEY = "review.edition";
const MOST_ITEMS = 200;

/** `since` is when this edition was first seen: what was asked or tried later has already met it. */
const progress = z.object({ edition: z.string(), since: z.number(), isDone: z.boolean() });
type Progress = z.output<typeof progress>;

/** After a change to the site, asks the queue's questions again and closes those that it now answers. */
export async function closeAnswered(signal?: AbortSignal): Promise<void> {
  const edition = await currentEdition();
  const stored = progress.safeParse((await db().setting.findUnique({ where: { key: PROGRESS_KEY } }))?.value).data;
  if ((stored?.edition === edition && stored.isDone) || (await siteHoldUp())) return;
  await withClaim("close-answered", async () => {
    const now = stored?.edition === edition ? stored : await save({ edition, since: Date.now(), isDone: false });
    await examineLatest();
    // A reply drawn for the sample waits for its mark, or the sample would lose just those that needed mending.
    const closable = (await readUnsettled()).filter(({ sampled, state }) => !sampled || state === "wrong");
    const due = weightiestFirst(gather(closable))
      .slice(0, MOST_ITEMS)
      .filter((item) => item.some(({ retriedAt, createdAt }) => (retriedAt ?? createdAt).getTime() < now.since));
    for (const item of due) {
      await tryAgain(item);
      if (signal?.aborted) return;
    }
    await save({ ...now, isDone: true });
  });
}

async function tryAgain(item: Item): Promise<void> {
  const [latest] = item;
  const given = (await repliesOf([latest])).get(latest.messageId);
  const isClosed = given && (await isNowAnswered(latest.question, given));
  const retriedAt = new Date();
  await db().examinedReply.updateMany({
    where: { messageId: { in: item.map(({ messageId }) => messageId) }, closedAt: null },
    data: isClosed ? { retriedAt, closedAt: retriedAt, state: "answered" } : { retriedAt },
  });
}

/** A model is asked only when the search leads to a page that has changed, so most of the queue costs no token. */
async function isNowAnswered(question: string, given: Reply): Promise<boolean> {
  const free = await rehearse(question, { free: true });
  if (lessonUsed(free.steps) || !isModelConfigured(await getSettings()) || (await isBudgetKept()))
    return closes(free, given);
  const found = free.steps.flatMap((step) => (step.type === "search" ? step.found : []));
  return (await hasChanged(found, given)) && closes(await rehearse(question), given);
}

/** Only new text closes an item. Another pick among the same pages may be as wrong as the first. */
async function closes({ reply, steps }: Rehearsal, given: Reply): Promise<boolean> {
  const quoted = new Set(given.citations.map(({ quote }) => quote));
  const fresh = reply.citations.filter(({ quote }) => !quoted.has(quote));
  const lessonId = lessonUsed(steps);
  if (lessonId && reply.kind === "handoff") {
    const changed = { id: lessonId, updatedAt: { gt: given.createdAt } };
    return (await db().lesson.count({ where: changed })) > 0;
  }
  if (reply.kind !== "answer" || reply.also === "stop" || fresh.length === 0) return false;
  return lessonId !== undefined || hasChanged(fresh, given);
}

/** A site fact has no slug, and no time but that of the settings. */
async function hasChanged(sources: { slug: string | null }[], { createdAt }: Reply): Promise<boolean> {
  const updatedAt = { gt: createdAt };
  const slugs = sources.flatMap(({ slug }) => slug ?? []);
  if (await db().article.count({ where: { slug: { in: slugs }, updatedAt } })) return true;
  return slugs.length < sources.length && (await db().setting.count({ where: { key: SETTINGS_KEY, updatedAt } })) > 0;
}

async function save(value: Progress): Promise<Progress> {
  await db().setting.upsert({ where: { key: PROGRESS_KEY }, create: { key: PROGRESS_KEY, value }, update: { value } });
  return value;
}
