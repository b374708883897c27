import { useEffect, useEffectEvent } from "react";
import { useStored } from "@/lib/client/console-storage";
import { isComposing } from "@/lib/client/is-composing";

export const KEYS = {
  next: "j",
  previous: "k",
  reply: "r",
  handled: "e",
  undo: "z",
  assign: "a",
  select: "x",
  search: "/",
  keys: "?",
} as const;
export type Command = keyof typeof KEYS;

export const COMMANDS = Object.keys(KEYS) as Command[];

/** Speech input types single letters by accident, so they can be switched off. */
export const KEYS_ARE_OFF = "keys-off";

const TAKES_KEYS = "textarea, select, input:not([type=checkbox])";

/** Runs a command on its key, unless that was typed into something. Only moving repeats while a key is held. */
export function useKeys(commands: Partial<Record<Command, () => unknown>>): void {
  const isOff = Boolean(useStored(KEYS_ARE_OFF));
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (isOff || event.ctrlKey || event.metaKey || event.altKey || isComposing(event)) return;
    if (event.target instanceof Element && event.target.matches(TAKES_KEYS)) return;
    if (document.querySelector("dialog[open]")) return;
    const command = COMMANDS.find((known) => KEYS[known] === event.key.toLowerCase());
    const run = command && commands[command];
    if (!run) return;
    event.preventDefault();
    if (!event.repeat || command === "next" || command === "previous") run();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** A control's tooltip, which is also where its key is learnt. */
export function withKey(label: string, command: Command): string {
  return `${label} (${KEYS[command].toUpperCase()})`;
}
