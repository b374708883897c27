import { useEffect, useEffectEvent } from "react";
import { useStored } from "@/lib/client/console-storage";
import { isComposing } from "@/lib/client/is-composing";

/** Speech input types single letters by accident, so they can be switched off. */
export const KEYS_ARE_OFF = "keys-off";

const TAKES_KEYS = "textarea, select, input:not([type=checkbox])";
const MOVES = ["j", "k"];

/** Runs the action of a key, in lower case, unless it was typed into something. Only moving repeats while one is held. */
export function useSingleKeys(actions: Partial<Record<string, () => unknown>>): void {
  const isOff = Boolean(useStored(KEYS_ARE_OFF));
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (isOff || event.ctrlKey || event.metaKey || event.altKey || isComposing(event)) return;
    if (event.target instanceof Element && event.target.matches(TAKES_KEYS)) return;
    if (document.querySelector("dialog[open]")) return;
    const key = event.key.toLowerCase();
    const run = actions[key];
    if (!run) return;
    event.preventDefault();
    if (!event.repeat || MOVES.includes(key)) run();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
