import type { Dialect } from "@/lib/contracts/model";
import type { Provider } from "@/lib/contracts/settings/model";
import { estimateTokens } from "../estimate-tokens";
import type { CallOptions } from "./language-model";

export type Schema = NonNullable<Extract<CallOptions["responseFormat"], { type: "json" }>["schema"]>;

export type Tool = {
  name: string;
  description: string;
  parameters: Record<string, Schema>;
  required: string[];
  /** Its arguments as a model that takes no tools is shown them. */
  shape: string;
};

/**
 * Every call stands alone: one system message and one user message. With no earlier assistant message in it, there
 * is no reasoning to send back, and a turn's later calls are no larger than its first.
 */
export type ModelRequest = { instructions: string; prompt: string; tools: Tool[] };

const MOST_OUTPUT_TOKENS = 2_000;

/** Other providers cache a request's opening unasked. */
const CACHED = { anthropic: { cacheControl: { type: "ephemeral" } } };

export function toCallOptions(request: ModelRequest, dialect: Dialect, provider: Provider): CallOptions {
  const { instructions, prompt, tools } = request;
  const usesTools = dialect === "forced-tools" || dialect === "tools";
  const system = `${instructions}\n\n${usesTools ? "Reply with exactly one tool call." : describe(tools)}`;
  const user = (text: string): CallOptions["prompt"][number] => ({ role: "user", content: [{ type: "text", text }] });
  // The last resort asks for nothing that a server could refuse: some take no system message and no temperature.
  if (dialect === "text") {
    return {
      prompt: [user(`${system}\n\n${prompt}`)],
      ...(provider === "anthropic" && { maxOutputTokens: MOST_OUTPUT_TOKENS }),
    };
  }
  const common: CallOptions = {
    prompt: [{ role: "system", content: system, providerOptions: CACHED }, user(prompt)],
    maxOutputTokens: MOST_OUTPUT_TOKENS,
    temperature: provider === "openai-compatible" ? 0 : undefined,
    providerOptions: { openai: { strictJsonSchema: false }, compatible: { strictJsonSchema: false } },
  };
  if (!usesTools) {
    return {
      ...common,
      responseFormat: { type: "json", schema: dialect === "json-schema" ? anyTool(tools) : undefined },
    };
  }
  return {
    ...common,
    tools: tools.map(asFunction),
    toolChoice: dialect === "forced-tools" ? { type: "required" } : undefined,
  };
}

export function sizeOf({ instructions, prompt, tools }: ModelRequest): number {
  const texts = [instructions, prompt, ...tools.map((tool) => JSON.stringify(asFunction(tool)))];
  return texts.reduce((sum, text) => sum + estimateTokens(text), 0);
}

function asFunction({ name, description, parameters, required }: Tool): NonNullable<CallOptions["tools"]>[number] {
  return { type: "function", name, description, inputSchema: { type: "object", properties: parameters, required } };
}

function anyTool(tools: Tool[]): Schema {
  const anyOf = tools.map(({ name, parameters, required }): Schema => ({
    type: "object",
    properties: { tool: { type: "string", enum: [name] }, ...parameters },
    required: ["tool", ...required],
    additionalProperties: false,
  }));
  return { type: "object", anyOf };
}

function describe(tools: Tool[]): string {
  const forms = tools.map(({ name, shape, description }) => `{"tool":"${name}"${shape && `,${shape}`}} ${description}`);
  return ["Reply with exactly one JSON object, in one of these forms:", ...forms].join("\n");
}
