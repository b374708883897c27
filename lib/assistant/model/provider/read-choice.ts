import { storable } from "@/lib/db/storable";
import type { Generated } from "./generate";

/** A tool and its arguments, as the model gave them. Nothing in it is checked yet. */
export type ModelChoice = { tool: string; input: Record<string, unknown> };

const NAME_KEYS = ["tool", "name", "action", "kind", "type"];
const INPUT_KEYS = ["arguments", "parameters", "input", "args"];

/** Takes a tool call, JSON anywhere in the text, or prose. Prose comes back as the tool "prose". */
export function readChoice(
  { toolCalls: [call], text }: Pick<Generated, "toolCalls" | "text">,
  toolNames: string[],
): ModelChoice | undefined {
  // A small model's call may fail its schema and still say what it means.
  if (call) return { tool: storable(call.toolName), input: asRecord(JSON.stringify(call.input)) ?? {} };
  const said = withoutThinking(storable(text));
  if (!said) return undefined;
  const json = asRecord(said.slice(said.indexOf("{"), said.lastIndexOf("}") + 1));
  return json ? fromJson(json, toolNames) : { tool: "prose", input: { text: said } };
}

/** Some chat templates write the opening tag themselves, and a reply may end before the closing one. */
function withoutThinking(text: string): string {
  const afterLast = text.split(/<\/think(?:ing)?>/i).at(-1) ?? "";
  return (afterLast.split(/<think(?:ing)?>/i)[0] ?? "").trim();
}

function fromJson(json: Record<string, unknown>, toolNames: string[]): ModelChoice {
  const inner = asRecord(json.function) ?? json;
  const names = NAME_KEYS.map((key) => inner[key]).filter((name) => typeof name === "string");
  const tool = names.find((name) => toolNames.includes(name));
  if (tool) return { tool, input: INPUT_KEYS.map((key) => asRecord(inner[key])).find(Boolean) ?? inner };
  const wrapper = toolNames.find((name) => asRecord(json[name]));
  if (wrapper) return { tool: wrapper, input: asRecord(json[wrapper]) ?? {} };
  // With no name, it is taken for the first tool, which is the usual one.
  return { tool: names[0] ?? toolNames[0] ?? "", input: json };
}

function asRecord(value: unknown): Record<string, unknown> | undefined {
  if (typeof value !== "string") {
    return typeof value === "object" && value && !Array.isArray(value) ? (value as Record<string, unknown>) : undefined;
  }
  try {
    return value.trim().startsWith("{")
      ? asRecord(JSON.parse(value, (_key, part: unknown) => (typeof part === "string" ? storable(part) : part)))
      : undefined;
  } catch {
    return undefined;
  }
}
