import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Chat } from "../chat/chat";

/** Focus enters the panel when it opens, and goes back to where it was when it closes. */
export function usePanelFocus({ host, state }: Chat, panel: RefObject<HTMLElement | null>): void {
  const { root, layout } = host;
  useLayoutEffect(() => {
    if (!state.open || layout === "preview") return;
    const opener = (root.activeElement ?? document.activeElement) as HTMLElement | null;
    focusComposer(panel.current);
    return () => {
      const hasMovedOn = ![root.host, document.body, null].includes(document.activeElement);
      if (hasMovedOn) return;
      const target = opener?.isConnected && opener !== document.body ? opener : root.getElementById("launcher");
      // The launcher is shown again by the same render.
      queueMicrotask(() => target?.focus({ preventScroll: true }));
    };
  }, [state.open, root, layout, panel]);
}

/** On a touch screen the panel takes it instead, so that the keyboard does not cover what there is to read. */
export function focusComposer(inside: Element | null): void {
  const panel = inside?.closest<HTMLElement>(".panel");
  const composer = panel?.querySelector<HTMLElement>(".composer textarea");
  (composer && !matchMedia("(pointer: coarse)").matches ? composer : panel)?.focus({ preventScroll: true });
}

/** For a panel that covers the page, behind which focus could not be seen. */
export function keepFocusInside(event: KeyboardEvent, panel: HTMLElement): void {
  const stops = [...panel.querySelectorAll<HTMLElement>("a, button, input:not([hidden]), textarea, [tabindex]")];
  const [first, last] = [stops[0], stops.at(-1)];
  const isAtEdge = event.shiftKey ? event.target === first || event.target === panel : event.target === last;
  if (!isAtEdge) return;
  event.preventDefault();
  (event.shiftKey ? last : first)?.focus();
}
