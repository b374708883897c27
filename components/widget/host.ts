import type { WidgetConfig, WidgetLook } from "@/lib/contracts/widget";
import type { FrontdeskEvents } from "@/public/frontdesk.d.ts";

// A page may hold the loader of an earlier release and get today's messenger: add to these types, change nothing.

/** What the loader gives the messenger. */
export type Host = {
  origin: string;
  root: ShadowRoot;
  look: WidgetLook;
  /** Unset for the usual panel above the launcher. */
  layout?: "page" | "preview";
  memory: Memory;
  close(): void;
  showUnread(count: number): void;
  emit<Name extends keyof FrontdeskEvents>(event: Name, detail?: FrontdeskEvents[Name]): void;
};

export type Messenger = {
  setOpen(open: boolean): void;
  ask(text: string): void;
  /** Shows settings that are not saved yet. */
  preview(look: WidgetLook, config: WidgetConfig): void;
  unmount(): void;
};

export type MessengerModule = { mount(host: Host): Messenger };

export type Memory = { read(): Saved; write(changes: Saved): void };

/** All that this browser keeps. */
export type Saved = {
  token?: string;
  conversationId?: string;
  /** The last message shown while the panel was open. */
  seenId?: string;
  /** When the conversation last moved, in milliseconds. */
  activeAt?: number;
  /** A person has been asked for, or has written. */
  waiting?: boolean;
  details?: { name: string; contact: string };
  unsent?: Outgoing[];
  cardEdits?: CardEdits;
};

/** What has been typed on a call-back card and is not on the server yet. */
export type CardEdits = {
  draftId: string;
  values: { name?: string; contact?: string; topic?: string; time?: { startsAt?: string; endsAt?: string } };
};

/** A visitor's message that has had no reply yet. */
export type Outgoing = { clientMessageId: string; text: string; at: number; failure?: string };
