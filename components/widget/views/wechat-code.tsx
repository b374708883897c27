/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Chat } from "../chat/chat";
import { SafeLink } from "../text/links";
import { focusComposer } from "./use-panel-focus";

/** A real <img>, which a phone can save or read by a long press. The link serves a page whose policy blocks it. */
export function WechatCode({ chat, path }: { chat: Chat; path: string }): ComponentChildren {
  const { host, t } = chat;
  const close = useRef<HTMLButtonElement>(null);
  useEffect(() => close.current?.focus({ preventScroll: true }), []);

  function hide(event: Event): void {
    focusComposer(event.target as Element);
    chat.set({ showsWechat: false });
  }

  return (
    <div class="prompt wechat" role="group" aria-label={t.wechatOffer}>
      <SafeLink href={host.origin + path}>
        {/* eslint-disable-next-line @next/next/no-img-element -- the widget is not a Next.js page */}
        <img src={host.origin + path} alt={t.wechatCode} />
      </SafeLink>
      <p class="hint">{matchMedia("(pointer: coarse)").matches ? t.wechatOnPhone : t.wechatScan}</p>
      <button ref={close} class="link" onClick={hide}>
        {t.wechatHide}
      </button>
    </div>
  );
}
