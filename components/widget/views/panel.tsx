/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { dragsFiles } from "@/lib/client/files-in";
import { isComposing } from "@/lib/client/is-composing";
import { languageTag } from "@/lib/contracts/locale";
import type { WidgetConfig, WidgetLook } from "@/lib/contracts/widget";
import type { Chat } from "../chat/chat";
import { chooseFiles } from "../chat/send-files";
import { inkOn, readableOn } from "../contrast";
import { Composer } from "./composer";
import { Conversation } from "./conversation";
import { Header } from "./header";
import { type Leaving, LeavingPrompt } from "./leaving-prompt";
import { Shortcuts } from "./shortcuts";
import { keepFocusInside, usePanelFocus } from "./use-panel-focus";
import { useViewport } from "./use-viewport";
import { WechatCode } from "./wechat-code";

const PHONE = { width: 480, height: 520 };
const SHORT_HEIGHT = 440;
/** Of each theme's backgrounds, the one nearest to its text. */
const RAISED = { light: "#f1f2f4", dark: "#292b32" };

export function Panel({ chat, config }: { chat: Chat; config?: WidgetConfig }): ComponentChildren {
  const { host, state, t } = chat;
  const panel = useRef<HTMLDivElement>(null);
  const viewport = useViewport(state.open);
  const [leaving, setLeaving] = useState<Leaving>();
  const layout =
    host.layout ?? (viewport.width <= PHONE.width || viewport.height <= PHONE.height ? "full" : "floating");
  const name = config?.name || t.assistant;
  usePanelFocus(chat, panel);

  function onKeyDown(event: KeyboardEvent): void {
    keepFromPage(event);
    if (event.key === "Escape" && !isComposing(event) && layout !== "page") host.close();
    if (event.key === "Tab" && layout === "full" && panel.current) keepFocusInside(event, panel.current);
  }

  function onDrag(event: DragEvent): void {
    if (!dragsFiles(event.dataTransfer)) return;
    event.preventDefault();
    keepFromPage(event);
    if (event.type === "drop") chooseFiles(chat, event.dataTransfer.files);
  }

  return (
    <div
      ref={panel}
      class={`panel ${layout} ${state.look.position} ${state.look.theme} ${viewport.height < SHORT_HEIGHT ? "short" : ""}`}
      style={{
        ...coloursOf(state.look),
        "--top": `${viewport.top}px`,
        "--bottom": `${viewport.bottom}px`,
        "--height": `${viewport.height}px`,
      }}
      role="dialog"
      aria-label={t.dialog(name)}
      aria-modal={layout === "full"}
      lang={languageTag(chat.locale)}
      hidden={!state.open}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      onKeyUp={keepFromPage}
      onKeyPress={keepFromPage}
      onDragOver={onDrag}
      onDrop={onDrag}
    >
      <Header chat={chat} name={name} logo={config?.logo} onLeave={setLeaving} />
      <Conversation chat={chat} config={config} />
      {state.showsWechat && config?.wechatQr && <WechatCode chat={chat} path={config.wechatQr} />}
      {leaving && <LeavingPrompt chat={chat} leaving={leaving} onDone={() => setLeaving(undefined)} />}
      {state.status !== "refused" && (
        <div class="foot">
          <Composer chat={chat} />
          <Shortcuts chat={chat} hasWechat={Boolean(config?.wechatQr)} onLeave={setLeaving} />
        </div>
      )}
    </div>
  );
}

function coloursOf({ colour }: WidgetLook): Record<string, string> {
  return {
    "--brand": colour,
    "--on-brand": inkOn(colour),
    "--accent-light": readableOn(RAISED.light, colour),
    "--accent-dark": readableOn(RAISED.dark, colour),
  };
}

/** The page cannot see that the key was typed in a field, and would take "/" or "k" for one of its shortcuts. */
function keepFromPage(event: Event): void {
  event.stopPropagation();
}
