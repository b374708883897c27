import { z } from "zod";
import type { CheckedFile } from "@/lib/attachments/check-file";
import type { Text } from "@/lib/contracts/locale";

/** One person on one of the firm's accounts. */
export type Address = { line: string; person: string };

export const content = z.discriminatedUnion("kind", [
  /** `tapped` is the id of the menu item that sent it. */
  z.object({ kind: z.literal("text"), text: z.string(), tapped: z.string().optional() }),
  z.object({
    kind: z.enum(["image", "voice", "video", "file", "location", "link", "other"]),
    text: z.string().optional(),
    mediaId: z.string().optional(),
  }),
]);
export type Content = z.output<typeof content>;

/** A person's message, or what staff wrote to them in the service's own app. */
export type Said = Address & { id: string; at: Date; content: Content; staff?: string };

export type Arrival =
  | ({ type: "said" } & Said)
  /** Staff took or ended the chat in the service's own app. */
  | ({ type: "taken" | "ended"; at: Date } & Address)
  /** The service took the message with this key, and could not deliver it. */
  | { type: "failed"; key: string; cause: Text }
  /** Someone opened the chat, and `code` lets one greeting through. */
  | { type: "entered"; code: string; at: Date };

/** What a genuine callback held. Without `answer`, or with nothing to say, it is only acknowledged. */
export type Callback = {
  said?: Said;
  /** There are messages to `pull`. */
  feed?: { line: string; pass: string };
  wantsGreeting?: boolean;
  answer?(text: string): Response;
  acknowledge(): Response;
};

/** One message as it leaves. */
export type Part = { text: string; menu?: { id: string; label: string }[] };

export type Limits = {
  /** So many messages, for so many hours after the person's latest. */
  messages: number;
  hours: number;
  textBytes: number;
  /** The media types that it can deliver. */
  fileTypes?: string[];
  menu?: { textBytes: number; items: number; labelBytes: number };
};

/** One account on a messaging service. A call that the service refuses throws a `ServiceError`. */
export type Service = {
  account: string;
  limits: Limits;
  /** False when the settings allow only answers to callbacks. */
  canSend: boolean;
  /** These two throw `bad_signature` unless the service sent it, for this account. */
  verify(query: URLSearchParams): string;
  receive(query: URLSearchParams, body: string): Callback;
  /** `key` is 32 characters, and the same on every attempt. */
  send(to: Address, part: Part, key: string): Promise<void>;
  sendFile?(to: Address, file: CheckedFile, key: string): Promise<void>;
  /** What a message's `mediaId` names. Null when it is over the limit for a file. */
  fetchFile?(mediaId: string): Promise<{ name: string; bytes: Buffer } | null>;
  /** Tries the settings, and sends nothing to anyone. */
  check(): Promise<void>;
  pull?(feed: {
    line: string;
    cursor: string | null;
    pass: string | null;
  }): Promise<{ arrivals: Arrival[]; cursor?: string; hasMore: boolean }>;
  /** Takes the chat for the assistant. False when staff have it in the service's own app. */
  takeChat?(address: Address): Promise<boolean>;
  greet?(code: string, text: string): Promise<void>;
};

export type AccessToken = { value: string; seconds: number };

/** The account's access token, shared by all instances. It is fetched when there is none, or it is the `refused` one. */
export type TokenStore = (fetchToken: () => Promise<AccessToken>, refused?: string) => Promise<string>;
