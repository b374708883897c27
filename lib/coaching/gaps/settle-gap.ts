import "server-only";
import { found } from "@/lib/contracts/api-error";
import type { Reply } from "@/lib/contracts/chat";
import type { GapCheck } from "@/lib/contracts/gaps";
import { db } from "@/lib/db/database";
import { askInPlayground } from "../ask-in-playground";
import { examined } from "../review/examine";
import type { Queued } from "../review/queue";
import { repliesOf } from "../review/replies-of";
import { missesOfGap } from "./list-gaps";

/** Asks the question again, and settles the gap if the site now answers it. It may just have closed by itself. */
export async function checkGap(id: string, slug: string | undefined): Promise<GapCheck> {
  const misses = await missesOfGap(id);
  const row = found(await examined(id));
  const { question } = found(misses?.[0] ?? (row.state === "answered" ? row : undefined));
  const { reply } = await askInPlayground({ message: question });
  if (!misses) return { closed: true, reply };
  const closed = reply !== null && (await closes(reply, misses, slug));
  if (closed) await settle(misses, "answered");
  return { closed, reply };
}

/** It comes back if someone asks again. */
export async function dismissGap(id: string): Promise<void> {
  await settle(found(await missesOfGap(id)), "dismissed");
}

/** The same quotes that were found wanting close nothing. */
async function closes({ kind, also, citations }: Reply, misses: Queued[], slug: string | undefined): Promise<boolean> {
  const wanting = await repliesOf(misses.filter(({ thumbDown, reason }) => thumbDown || reason !== "stop"));
  const quoted = new Set([...wanting.values()].flatMap((reply) => reply.citations.map(({ quote }) => quote)));
  const isNew = citations.some((cited) => !quoted.has(cited.quote) && (slug === undefined || cited.slug === slug));
  return kind === "answer" && also !== "stop" && isNew;
}

async function settle(misses: Queued[], state: "answered" | "dismissed"): Promise<void> {
  await db().examinedReply.updateMany({
    where: { messageId: { in: misses.map(({ messageId }) => messageId) } },
    data: { state, closedAt: new Date() },
  });
}
