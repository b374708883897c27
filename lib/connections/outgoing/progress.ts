import { z } from "zod";
import type { Outgoing } from "@/lib/outbox/transport";

/** How many of a reply's messages have left, and how often the service has turned the next one down. */
const progress = z.object({ sent: z.number(), round: z.number() });
export type Progress = z.output<typeof progress>;

const REFERENCE_LENGTH = 26;

export function progressOf({ data }: Outgoing): Progress {
  return progress.parse(data ?? { sent: 0, round: 0 });
}

export function referenceOf({ id }: Outgoing): string {
  return id.replaceAll("-", "").slice(-REFERENCE_LENGTH);
}

/** The same after a crash or a timeout, so that the service drops the repeat. New after a refusal, which may use one up. */
export function keyOf(row: Outgoing, { sent, round }: Progress): string {
  return referenceOf(row) + [sent, round].map((count) => count.toString(36).padStart(3, "0")).join("");
}

export function referenceIn(key: string): string {
  return key.slice(0, REFERENCE_LENGTH);
}
