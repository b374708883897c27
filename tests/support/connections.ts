import { beforeEach, expect, onTestFinished } from "vitest";
import { seedSampleSite } from "@/lib/articles/seed-sample-site";
import { incomingLanes } from "@/lib/connections/incoming/incoming-lanes";
import { feedLanes } from "@/lib/connections/incoming/pull-feeds";
import { doorTransport } from "@/lib/connections/outgoing/door-transport";
import { db } from "@/lib/db/database";
import { runDueLanes } from "@/lib/jobs/lane-worker";
import { outboxLanes } from "@/lib/outbox/outbox-worker";
import { outgoingStates } from "@/lib/outbox/outgoing-states";
import { admin, rawCall } from "./api";
import type { Deliver } from "./wechat";

const DOOR_LANES = [feedLanes, incomingLanes, outboxLanes([doorTransport])];

export function useSampleSite() {
  beforeEach(seedSampleSite);
}

/** Does all that is due, and with `retrying` also what would be after a wait. */
export async function work({ retrying = false } = {}) {
  if (retrying) {
    await db().outgoingMessage.updateMany({
      where: { nextAttemptAt: { not: null } },
      data: { nextAttemptAt: new Date() },
    });
    await db().feed.updateMany({ data: { dueAt: new Date() } });
  }
  for (const lanes of DOOR_LANES) await runDueLanes(lanes);
}

export async function connect(standIn: { settings: object; api: { close(): void } }, changes: object = {}) {
  onTestFinished(standIn.api.close);
  const { status, body } = await admin("POST", "/api/admin/connections", { ...standIn.settings, ...changes });
  expect(status, JSON.stringify(body)).toBe(201);
  const deliver: Deliver = (query, posted) =>
    rawCall(posted === undefined ? "GET" : "POST", `${body.callbackUrl}?${query}`, { body: posted });
  return { id: body.id as string, deliver };
}

export async function latestChat() {
  const { id } = await db().conversation.findFirstOrThrow({ orderBy: { createdAt: "desc" } });
  return {
    id,
    allowance: async () => (await admin("GET", `/api/admin/conversations/${id}/allowance`)).body,
    /** Returns what reads the reply's state. */
    async reply(text: string) {
      const { body } = await admin("POST", `/api/admin/conversations/${id}/messages`, { text });
      return async () => (await outgoingStates([body.id])).get(body.id)!;
    },
  };
}

export async function transcript() {
  const messages = await db().message.findMany({ orderBy: { position: "asc" } });
  return messages.map(({ role, text }) => (role === "assistant" ? role : `${role}: ${text}`));
}
