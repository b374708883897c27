// All that a page loads before the first click: the launcher and `window.Frontdesk`.
import { type Locale, localeOf } from "@/lib/contracts/locale";
import type { WidgetLook } from "@/lib/contracts/widget";
import { launcherMessages } from "@/lib/i18n/widget-launcher";
import type { Host, Messenger, MessengerModule } from "../host";
import { createLauncher, dressLauncher } from "./launcher";
import { openMemory } from "./memory";
import { watchUnread } from "./watch-unread";

/** Filled in by the server, for each request. */
declare const WIDGET_LOOK: WidgetLook;
/** Filled in by the build. */
declare const WIDGET_BUNDLES: Record<Locale, string>;

// An element whose id is "Frontdesk" is a property of the window too.
if (!window.Frontdesk?.ask) install(document.currentScript as HTMLScriptElement, WIDGET_LOOK);

function install(script: HTMLScriptElement, look: WidgetLook): void {
  const { origin } = new URL(script.src);
  const { element, root, button } = createLauncher();
  const badge = button.appendChild(document.createElement("b"));
  const events = new EventTarget();
  const page = document.documentElement;
  let messenger: Promise<Messenger> | undefined;
  let messengerLocale: Locale | undefined;
  let isOpen = false;
  let hasFailed = false;
  let unread = 0;

  const host: Host = {
    origin,
    root,
    look,
    layout: script.dataset.layout as Host["layout"],
    memory: openMemory(`frontdesk:${origin}`),
    close: () => setOpen(false),
    emit: (event, detail) => events.dispatchEvent(new CustomEvent(event, { detail })),
    showUnread(count) {
      if (count !== unread) host.emit("unread", { count: (unread = count) });
      paint();
    },
  };

  function locale(): Locale {
    return localeOf([look.language, page.lang, navigator.languages].join());
  }

  function paint(): void {
    const t = launcherMessages[locale()];
    button.title = button.ariaLabel = hasFailed
      ? t.failed
      : isOpen
        ? t.close
        : t.open + (unread ? t.unread(unread) : "");
    button.ariaExpanded = `${isOpen}`;
    badge.textContent = hasFailed ? "!" : `${unread || ""}`;
  }

  function setOpen(open: boolean, question?: string): void {
    if (open && locale() !== messengerLocale) load();
    if (open !== isOpen) host.emit((isOpen = open) ? "open" : "close");
    paint();
    messenger?.then((loaded) => {
      loaded.setOpen(isOpen);
      if (question) loaded.ask(question);
    }, paint);
  }

  function load(): void {
    const wanted = (messengerLocale = locale());
    messenger?.then((earlier) => earlier.unmount());
    hasFailed = false;
    button.ariaBusy = "true";
    // After an upgrade this loader's bundle is gone, and the server names the new one.
    // The time is there because a browser never asks again for a module that failed.
    messenger = import(origin + WIDGET_BUNDLES[wanted])
      .catch(() => import(`${origin}/embed.js?bundle=${wanted}&at=${Date.now()}`))
      .then((bundle: MessengerModule) => bundle.mount(host))
      .finally(() => (button.ariaBusy = null));
    messenger.catch(() => {
      messenger = messengerLocale = undefined;
      hasFailed = true;
      setOpen(false);
    });
  }

  // A client-side router may replace the body, empty it, or change the language.
  const observer = new MutationObserver(attach);
  function attach(): void {
    paint();
    if (!document.body || element.isConnected) return;
    document.body.append(element);
    observer.observe(document.body, { childList: true });
  }
  observer.observe(page, { childList: true, attributeFilter: ["lang"] });

  dressLauncher(button, look);
  button.onclick = () => setOpen(!isOpen);
  attach();
  window.Frontdesk = {
    open: () => setOpen(true),
    close: host.close,
    ask: (text) => setOpen(true, text),
    on(event, handler) {
      const listener = (fired: Event): void => handler((fired as CustomEvent).detail);
      events.addEventListener(event, listener);
      return () => events.removeEventListener(event, listener);
    },
  };
  dispatchEvent(new Event("frontdesk:ready"));
  if (host.layout) setOpen(true);
  void watchUnread(host, () => messenger);
}
