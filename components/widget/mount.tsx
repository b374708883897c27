/** @jsxImportSource preact */
import { render } from "preact";
import type { Locale } from "@/lib/contracts/locale";
import type { WidgetConfig } from "@/lib/contracts/widget";
import type { WidgetMessages } from "@/lib/i18n/widget-en";
import { adoptStyles } from "./adopt-styles";
import { createChat } from "./chat/chat";
import { pollMessages } from "./chat/poll-messages";
import { sendMessage } from "./chat/send-message";
import { loadChat, startChat } from "./chat/start-chat";
import { markSeen, syncMessages } from "./chat/sync-messages";
import type { Host, Messenger } from "./host";
import { Panel } from "./views/panel";

/** Filled in by the build. */
declare const WIDGET_STYLES: string;

export function mountMessenger(host: Host, locale: Locale, t: WidgetMessages): Messenger {
  const { root } = host;
  const chat = createChat(host, locale, t);
  const sheet = adoptStyles(root, WIDGET_STYLES);
  const container = root.appendChild(document.createElement("div"));
  const mounted = new AbortController();
  let previewed: WidgetConfig | undefined;
  let isDrawDue = false;

  chat.onChange = () => {
    if (isDrawDue) return;
    isDrawDue = true;
    queueMicrotask(() => {
      isDrawDue = false;
      if (!mounted.signal.aborted) render(<Panel chat={chat} config={previewed ?? chat.state.config} />, container);
    });
  };
  void startChat(chat);
  pollMessages(chat, mounted.signal);

  return {
    setOpen(open) {
      if (open === chat.state.open) return;
      chat.set({ open });
      markSeen(chat);
      if (open && chat.state.status !== "loading") void (chat.state.status === "ready" ? syncMessages : loadChat)(chat);
    },
    ask: (text) => sendMessage(chat, String(text)),
    preview(look, config) {
      previewed = config;
      chat.set({ look });
    },
    unmount() {
      mounted.abort();
      chat.turns.abort();
      render(null, container);
      container.remove();
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
    },
  };
}
