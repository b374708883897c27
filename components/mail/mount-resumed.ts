import type { Host, MessengerModule } from "@/components/widget/host";
import { createLauncher } from "@/components/widget/loader/launcher";
import { openMemory } from "@/components/widget/loader/memory";
import { getWidgetConfig, resumeChat } from "@/lib/client/resources/mail";
import type { Locale } from "@/lib/contracts/locale";
import type { WidgetLook } from "@/lib/contracts/widget";
import { visitorMailMessages } from "@/lib/i18n/visitor-mail";

/** Stands in for the loader. Its memory is apart from the widget's, whose own chat in this browser stays as it is. */
export async function mountResumed(stage: HTMLElement, link: string, look: WidgetLook, locale: Locale): Promise<void> {
  const [resumed, config, bundle] = await Promise.all([
    resumeChat({ body: { link } }),
    getWidgetConfig({ query: { locale } }),
    import(/* webpackIgnore: true */ `/embed.js?bundle=${locale}`) as Promise<MessengerModule>,
  ]);
  const kept = openMemory(`frontdesk:resumed:${resumed.conversationId}`);
  kept.write(resumed);
  const { element, root, button } = createLauncher();
  button.remove();
  const host: Host = {
    origin: location.origin,
    root,
    look,
    layout: "page",
    memory: {
      read: kept.read,
      write(changes) {
        kept.write(changes);
        // A new conversation belongs on the chat page, where this browser will find it again.
        if (!kept.read().conversationId) location.assign(new URL(`/chat?lang=${locale}`, location.origin));
      },
    },
    close() {},
    showUnread() {},
    emit() {},
  };
  stage.replaceChildren(element);
  const messenger = bundle.mount(host);
  messenger.preview(look, { ...config, welcome: visitorMailMessages[locale].resumeWelcome, starters: [] });
  messenger.setOpen(true);
}
