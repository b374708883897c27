import type { HandoffReason } from "./trace";

type From = { name: string | null; contact: string | null; conversationId: string | null };

export type AskedWindow = { startsAt: string | null; endsAt: string | null; timeZone: string };

/** What each event carries: the `data` of its webhook. */
export type EventData = {
  "booking.created": From & AskedWindow & { id: string; source: "form" | "assistant"; topic: string };
  /** With `corrected`, it repeats an earlier message under the contact that the visitor meant. */
  "lead.created": From & { id: string; message: string; bookingId: string | null; corrected?: boolean };
  /** `window` is that of a draft that was never confirmed. `urgent` marks an emergency. */
  "handoff.created": From & { id: string; reason: HandoffReason; text: string; window?: AskedWindow; urgent?: true };
  /** A visitor wrote while staff hold the conversation. */
  "message.created": From & { id: string; text: string };
  /** A request has waited past the owner's limit. */
  "reminder.due": From & { subject: "booking" | "lead" | "handoff"; id: string; text: string; waitingSince: string };
  "budget.reached": {
    budget: "steps" | "time" | "repeat" | "conversation" | "day";
    limit: number;
    conversationId: string | null;
  };
};

export type EventType = keyof EventData;
