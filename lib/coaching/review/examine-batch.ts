import "server-only";
import { hash } from "node:crypto";
import { setImmediate as nextTick } from "node:timers/promises";
import type { ReplyContent } from "@/lib/contracts/chat";
import { SAMPLE_RATE } from "@/lib/contracts/review";
import { toReplyContent } from "@/lib/conversations/to-chat-message";
import { db } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";
import { clip } from "@/lib/imports/text";
import { toBytes } from "@/lib/search/meaning/stored-vectors";
import { AGAIN, type Gist, likeness } from "./gist";
import { nearestGroup, readGist, recentGroups } from "./groups";
import { asksForPerson, reasonOf } from "./reason";
import type { Unexamined } from "./unexamined";

type Row = Prisma.ExaminedReplyCreateManyInput;
type Sequel = "repeated" | "person";

const KEPT_CHARACTERS = 500;
const BATCH_MS = 300;
const VERDICTS_READ = 2_000;

/**
 * Groups each reply's question, and puts the reply in the queue if it or the visitor's next message gives a reason.
 * Returns how many it took: the local models may leave time for only a few.
 */
export async function examineBatch(replies: Unexamined[]): Promise<number> {
  const until = performance.now() + BATCH_MS;
  const groups = await recentGroups();
  const rows: Row[] = [];
  const followed: Record<Sequel, string[]> = { repeated: [], person: [] };
  for (const reply of replies) {
    rows.push(await toRow(reply, groups));
    const sequel = await sequelOf(reply);
    if (sequel) followed[sequel].push(reply.before!.id);
    await nextTick();
    if (performance.now() > until) break;
  }
  const groupIds = [...new Set(rows.flatMap(({ groupId }) => groupId ?? []))];
  const data = await withoutKnownRight(rows, groupIds);
  await db().$transaction(async (transaction) => {
    const { examinedReply } = transaction;
    await examinedReply.createMany({ data, skipDuplicates: true });
    const lastAskedAt = rows.at(-1)!.createdAt;
    await examinedReply.updateMany({ where: { messageId: { in: groupIds } }, data: { lastAskedAt } });
    for (const [sequel, ids] of Object.entries(followed).filter(([, ids]) => ids.length > 0)) {
      const where: Prisma.ExaminedReplyWhereInput = { messageId: { in: ids }, state: { in: ["quiet", "open"] } };
      await examinedReply.updateMany({ where, data: { sequel, state: "open" } });
    }
  });
  return rows.length;
}

async function toRow(stored: Unexamined, groups: Map<string, Gist>): Promise<Row> {
  const { id: messageId, conversationId, visitorId, createdAt, steps, settled } = stored;
  const reply = toReplyContent(stored);
  const understood = steps.find((step) => step.type === "understood");
  const asked = clip(stored.asked, KEPT_CHARACTERS);
  const question = understood?.followUp ? clip(understood.question, KEPT_CHARACTERS) : asked;
  const reason = await reasonOf(reply, steps);
  const isAnswer = reply.kind === "answer" && reply.citations.length > 0;
  const sampled = isAnswer && !settled && Math.random() < SAMPLE_RATE;
  const row: Row = {
    ...{ messageId, conversationId, visitorId, createdAt, asked, question, reason, sampled },
    outcome: outcomeOf(reply),
    page: isAnswer ? reply.citations[0]!.title : null,
    state: settled ? "dismissed" : reason || sampled ? "open" : "quiet",
  };
  if (!reason && !isQuestion(stored)) return row;

  const gist = await readGist(question);
  const groupId = nearestGroup(gist, groups);
  if (groupId) return { ...row, groupId };
  groups.set(messageId, gist);
  return { ...row, groupId: messageId, vector: gist.direction && new Uint8Array(toBytes(gist.direction)) };
}

async function sequelOf(reply: Unexamined): Promise<Sequel | undefined> {
  const { before, steps, asked } = reply;
  if (!before) return undefined;
  if (asksForPerson(steps)) return "person";
  if (!isQuestion(reply)) return undefined;
  const first = await readGist(clip(before.asked, KEPT_CHARACTERS));
  return likeness(first, await readGist(clip(asked, KEPT_CHARACTERS)), AGAIN) > 0 ? "repeated" : undefined;
}

/** A reply that staff have marked right for this question is not put before them again, unless by chance. */
async function withoutKnownRight(rows: Row[], groupIds: string[]): Promise<Row[]> {
  const right = await db().examinedReply.findMany({
    where: { groupId: { in: groupIds }, state: "right" },
    select: { groupId: true, outcome: true },
    take: VERDICTS_READ,
  });
  const known = new Set(right.map(({ groupId, outcome }) => groupId + outcome));
  const isKnown = (row: Row): boolean => row.state === "open" && !row.sampled && known.has(row.groupId + row.outcome);
  return rows.map((row) => (isKnown(row) ? { ...row, state: "quiet", reason: null } : row));
}

function isQuestion({ kind, steps }: Unexamined): boolean {
  const wasRead = steps.some(({ type }) => type === "understood" || type === "taught");
  return kind === "answer" || (wasRead && !steps.some(({ type }) => type === "booking"));
}

function outcomeOf({ kind, also, citations }: ReplyContent): string {
  if (citations.length === 0) return kind === "stop" || kind === "handoff" ? "unanswered" : kind;
  return `${kind} ${hash("sha1", JSON.stringify([also, citations.map(({ quote }) => quote)]), "base64url")}`;
}
