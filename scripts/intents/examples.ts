import { readFileSync } from "node:fs";
import { INTENT_NAMES } from "@/lib/assistant/intents/intent-names";

/** `label` is a place in `INTENT_NAMES`. */
export type Example = { text: string; label: number };

/** Model-written, one a line. After a change, refit as docs/intents.md says. */
export const EXAMPLES = INTENT_NAMES.flatMap((name, label) => readExamples(`examples/${name}`, label));

export function readExamples(name: string, label: number): Example[] {
  return readFileSync(`scripts/intents/${name}.txt`, "utf8")
    .split(/\r?\n/)
    .flatMap((text): Example[] => (text ? [{ text, label }] : []));
}
