import { onTestFinished, vi } from "vitest";
import { runDueLanes } from "@/lib/jobs/lane-worker";
import { mailTransport } from "@/lib/mail/sending/mail-transport";
import { outboxLanes } from "@/lib/outbox/outbox-worker";
import { outgoingStates } from "@/lib/outbox/outgoing-states";
import { admin, call, newVisitor } from "./api";

/** Moves the clock on, until the end of this test, and does what the outbox's worker would. */
export async function sendMailAfter(seconds: number) {
  const now = Date.now() + seconds * 1000;
  if (!vi.isFakeTimers()) vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(now);
  await runDueLanes(outboxLanes([mailTransport]));
}

/** A visitor who has complained and left this address. */
export async function leftAddress(address: string, complaint = "My parcel to 12 Rowan Close came broken") {
  const visitor = await newVisitor();
  await visitor.say(complaint);
  const id = visitor.conversationId!;
  const lead = { contact: address, name: "Mia Rowntree", message: complaint, conversationId: id };
  await visitor.call("POST", "/api/leads", lead);
  return Object.assign(visitor, {
    id,
    reply: async (text: string): Promise<string> =>
      (await admin("POST", `/api/admin/conversations/${id}/messages`, { text })).body.id,
    messages: async () => (await visitor.call("GET", `/api/conversations/${id}/messages`)).body.items as any[],
  });
}

export async function mailState(messageId: string) {
  return (await outgoingStates([messageId])).get(messageId);
}

export function resumeLinkIn(text = "") {
  return /\/mail\/chat\?lang=\w+#(\S+)/.exec(text)![1]!;
}

/** A browser that has opened the link in this mail. */
export async function openLinkIn(text?: string) {
  const { token, conversationId } = (await call("POST", "/api/resumed-chats", { body: { link: resumeLinkIn(text) } }))
    .body;
  const as = (method: string, address: string, body?: unknown) => call(method, address, { body, token });
  return {
    conversationId,
    call: as,
    read: (query = "") => as("GET", `/api/conversations/${conversationId}/messages${query}`),
  };
}
