import "server-only";
import { takeTurn } from "@/lib/assistant/take-turn";
import type { Visitor } from "@/lib/auth/find-visitor";
import { found } from "@/lib/contracts/api-error";
import type { ChatRequest, ChatResponse } from "@/lib/contracts/chat";
import { db } from "@/lib/db/database";
import { newId } from "@/lib/db/new-id";

export const PLAYGROUND_USED_KEY = "playground.used";

// Not the hash of anything, so no token opens these chats.
const NO_TOKEN = "playground";
const KEPT_MS = 24 * 60 * 60_000;

/** A real turn, in a conversation that stays out of the queue and the figures. */
export async function askInPlayground(request: ChatRequest): Promise<ChatResponse> {
  const visitor = request.conversationId ? await visitorOf(request.conversationId) : await newVisitor();
  return takeTurn(visitor, request, { playground: true });
}

async function visitorOf(conversationId: string): Promise<Visitor> {
  return found(
    await db()
      .conversation.findFirst({ where: { id: conversationId, playground: true } })
      .visitor(),
  );
}

async function newVisitor(): Promise<Visitor> {
  await db().setting.createMany({ data: { key: PLAYGROUND_USED_KEY, value: true }, skipDuplicates: true });
  // Ids are ordered by time, so the old ones are one range of the index.
  const oldest = NO_TOKEN + newId(new Date(Date.now() - KEPT_MS));
  await db().visitor.deleteMany({ where: { tokenHash: { gt: NO_TOKEN, lt: oldest } } });
  return db().visitor.create({ data: { tokenHash: NO_TOKEN + newId() } });
}
