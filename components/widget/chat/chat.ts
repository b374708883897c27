import type { ChatMessage, Progress } from "@/lib/contracts/chat";
import type { Locale } from "@/lib/contracts/locale";
import type { Presence } from "@/lib/contracts/presence";
import type { WidgetConfig, WidgetLook } from "@/lib/contracts/widget";
import type { WidgetMessages } from "@/lib/i18n/widget-en";
import type { Host, Outgoing } from "../host";

/** `isRefused` when sending it again would not help. */
export type ChosenFile = { id: string; file: File; isSending?: boolean; failure?: string; isRefused?: boolean };

export type ChatState = {
  open: boolean;
  look: WidgetLook;
  config?: WidgetConfig;
  status: "loading" | "ready" | "refused" | "unreachable";
  conversationId?: string;
  /** As the server lists them. */
  stored: ChatMessage[];
  /** Exchanges that have ended here, and that the server's list may not have reached yet. */
  fresh: ChatMessage[];
  unsent: Outgoing[];
  /** Chosen, and not yet on the server. A reload forgets them. */
  files: ChosenFile[];
  showsWechat?: boolean;
  progress?: Progress;
  /** The question whose reply the visitor stopped. */
  stopped?: string;
  withStaff: boolean;
  working: boolean;
  notice?: string;
};

/** One mounted messenger: its state, and the work it has under way. */
export type Chat = {
  host: Host;
  locale: Locale;
  t: WidgetMessages;
  state: ChatState;
  set(changes: Partial<ChatState>): void;
  onChange?: () => void;
  /** Aborted when the visitor leaves the conversation. */
  turns: AbortController;
  tokenRequest?: Promise<string>;
  /** Settles once the first message has given the conversation an id, or has failed. */
  opening?: Promise<void>;
  syncing?: Promise<unknown>;
  saving?: Promise<unknown>;
  /** What the server was last told, and the replies that it knows to have been seen. */
  presence: Presence;
  reported: Set<string>;
};

export const NO_CONVERSATION = {
  conversationId: undefined,
  stored: [],
  fresh: [],
  progress: undefined,
  stopped: undefined,
  withStaff: false,
  working: false,
  notice: undefined,
} satisfies Partial<ChatState>;

export function createChat(host: Host, locale: Locale, t: WidgetMessages): Chat {
  const chat: Chat = {
    host,
    locale,
    t,
    state: { ...NO_CONVERSATION, open: false, look: host.look, status: "loading", unsent: [], files: [] },
    turns: new AbortController(),
    presence: "away",
    reported: new Set(),
    set(changes) {
      if (changes.unsent) saveUnsent(host, chat.state.unsent, changes.unsent);
      chat.state = { ...chat.state, ...changes };
      chat.onChange?.();
    },
  };
  return chat;
}

/** Tabs share one list, so each replaces only the messages that it knows of. */
function saveUnsent({ memory }: Host, before: Outgoing[], after: Outgoing[]): void {
  const known = new Set([...before, ...after].map(({ clientMessageId }) => clientMessageId));
  const ofOtherTabs = memory.read().unsent?.filter(({ clientMessageId }) => !known.has(clientMessageId)) ?? [];
  const unsent = [...ofOtherTabs, ...after];
  memory.write({ unsent: unsent.length > 0 ? unsent : undefined });
}

/** `randomUUID` is missing on a page served over plain HTTP. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("-");
}
