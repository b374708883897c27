import { useSingleKeys } from "@/components/console/shell/use-single-keys";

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

export function useKeys(commands: Partial<Record<Command, () => unknown>>): void {
  useSingleKeys(Object.fromEntries(COMMANDS.map((command) => [KEYS[command], commands[command]])));
}

/** A control's tooltip, which is also where its key is learnt. */
export function withKey(label: string, command: Command): string {
  return `${label} (${KEYS[command].toUpperCase()})`;
}
