import type { Host, MessengerModule, Saved } from "@/components/widget/host";
import { createLauncher, dressLauncher } from "@/components/widget/loader/launcher";
import type { Locale } from "@/lib/contracts/locale";
import { widgetDefaults } from "@/lib/contracts/settings/widget";
import type { WidgetConfig, WidgetLook } from "@/lib/contracts/widget";
import { launcherMessages } from "@/lib/i18n/widget-launcher";

export type MountedPreview = { show(look: WidgetLook, config: WidgetConfig): void; remove(): void };

/** Stands in for the loader: the same launcher and the same built messenger, with nothing kept in the browser. */
export function mountPreview(stage: HTMLElement, locale: Locale, onFailure: () => void): MountedPreview {
  const { element, root, button } = createLauncher();
  let saved: Saved = {};
  const host: Host = {
    origin: location.origin,
    root,
    look: widgetDefaults.widget,
    layout: "preview",
    memory: { read: () => saved, write: (changes) => void (saved = { ...saved, ...changes }) },
    close: () => setOpen(false),
    showUnread() {},
    emit() {},
  };
  const messenger = import(/* webpackIgnore: true */ `/embed.js?bundle=${locale}`).then(
    (bundle: MessengerModule) => bundle.mount(host),
    onFailure,
  );

  function setOpen(open: boolean): void {
    button.ariaExpanded = String(open);
    button.ariaLabel = launcherMessages[locale][open ? "close" : "open"];
    button.onclick = () => setOpen(!open);
    void messenger.then((loaded) => loaded?.setOpen(open));
  }

  stage.append(element);
  setOpen(true);
  return {
    show(look, config) {
      dressLauncher(button, look);
      void messenger.then((loaded) => loaded?.preview(look, config));
    },
    remove() {
      element.remove();
      void messenger.then((loaded) => loaded?.unmount());
    },
  };
}
