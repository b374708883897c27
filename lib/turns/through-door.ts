import type { Door } from "@/lib/contracts/doors";

/** What a turn needs to know of a message that came through a connection. */
export type ThroughDoor = {
  name: Door;
  /** Who the service says that they are. */
  contact: string;
  /** False for an account that can only answer a message, and cannot write first. */
  canSend: boolean;
  /** The text only stands for a picture, a voice message or the like. */
  isNotText?: boolean;
};
