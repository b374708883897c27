import { useEffect, useEffectEvent } from "react";

/** Single letters, by lower case. They rest while a field has the focus or a dialog is open. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const { key, code, ctrlKey, metaKey, altKey, target } = event;
    // A Chinese input method may leave the letter unnamed.
    const letter = (key.length === 1 ? key : code.replace("Key", "")).toLowerCase();
    const action = Object.hasOwn(actions, letter) ? actions[letter] : undefined;
    const isTyping = target instanceof Element && target.matches("input, textarea, select");
    if (!action || ctrlKey || metaKey || altKey || isTyping || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    // A key that is held down would mark what nobody has read.
    if (!event.repeat) action();
  });
  useEffect(() => {
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
