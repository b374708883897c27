import type { Text } from "@/lib/contracts/locale";
import type { Notification } from "../notification";

/** The whole of one attempt, from looking the host up to the last byte of its answer. */
export const SEND_TIMEOUT_MS = 15_000;

/** `reached` is what an earlier attempt's failure reported. */
export type Destination = { target: string; secret: string | null; reached?: string[] };

export type Failure = {
  cause: Text;
  /** The service asked for this long a wait before anything more is sent. */
  retryAfterSeconds?: number;
  /** Trying again unchanged cannot help. */
  final?: boolean;
  /** Hashes of the recipients who have it by now, and must not get it again. */
  reached?: string[];
};

export type RateLimit = { messages: number; perMs: number };

export type Service = {
  rateLimits: RateLimit[];
  /** Null when the service took the message. */
  send(notification: Notification, to: Destination): Promise<Failure | null>;
};
