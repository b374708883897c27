/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import type { WidgetConfig } from "@/lib/contracts/widget";
import type { Chat } from "../chat/chat";
import { LinkedText, SafeLink } from "../text/links";

export function Welcome({ chat: { t }, config }: { chat: Chat; config: WidgetConfig }): ComponentChildren {
  return (
    <div class="welcome">
      <p class="disclosure">
        {t.disclosure} {config.privacyUrl && <SafeLink href={config.privacyUrl}>{t.privacy}</SafeLink>}
      </p>
      <p class="bubble typed">
        <LinkedText text={config.welcome || t.welcome} />
      </p>
    </div>
  );
}
