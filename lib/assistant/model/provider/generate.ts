import "server-only";
import { generateText, type JSONSchema7, type StepResult, streamText, type ToolSet, wrapLanguageModel } from "ai";
import type { Dialect } from "@/lib/contracts/model";
import type { Tool } from "./define-tool";
import { type Connection, languageModel } from "./language-model";
import type { ModelRequest } from "./request";
import { type Amendment, fieldsFor, MOST_OUTPUT_TOKENS, serviceAt } from "./services";

export type CallStyle = { dialect: Dialect; streams?: boolean; amendments: Amendment[] };
export type Generated = StepResult<ToolSet>;

/** Other providers cache a request's opening unasked. */
const CACHED = { anthropic: { cacheControl: { type: "ephemeral" } } };

// The SDK would print them among the log's lines.
globalThis.AI_SDK_LOG_WARNINGS = false;

/** The whole reply at once, even from a provider that only streams: nothing can be shown before it is checked. */
export async function generate(
  connection: Connection,
  { instructions, prompt, tools }: ModelRequest,
  { dialect, streams, amendments }: CallStyle,
  abortSignal: AbortSignal,
): Promise<Generated> {
  const service = serviceAt(connection.baseUrl);
  const fields = fieldsFor(service, amendments);
  // Left unsaid, the Responses API makes every argument a required one.
  const strict = service.usesResponses ? false : undefined;
  const usesTools = dialect.endsWith("tools");
  const content = `${instructions}\n\n${usesTools ? "Reply with exactly one tool call." : describe(tools)}`;
  const options = {
    model: wrapLanguageModel({
      model: languageModel(connection, fields),
      // Given these itself, generateText throws away a reply that breaks them, and such a reply is often usable.
      middleware: {
        specificationVersion: "v3",
        transformParams: async ({ params }) => ({
          ...params,
          toolChoice: dialect === "forced-tools" ? { type: "required" } : undefined,
          responseFormat: dialect.startsWith("json")
            ? { type: "json", schema: dialect === "json-schema" ? anyTool(tools) : undefined }
            : undefined,
        }),
      },
    }),
    tools: usesTools ? Object.fromEntries(tools.map(({ name, sdk }) => [name, { ...sdk, strict }])) : {},
    providerOptions: {
      openai: { strictJsonSchema: false, store: false, reasoningEffort: fields.reasoning_effort },
      compatible: { strictJsonSchema: false },
    },
    // The SDK would wait up to a minute, and try an empty account again.
    maxRetries: 0,
    abortSignal,
    // The last resort asks for nothing that a server could refuse: some take no system message and no temperature.
    ...(dialect === "text"
      ? {
          prompt: `${content}\n\n${prompt}`,
          maxOutputTokens: connection.provider === "anthropic" ? MOST_OUTPUT_TOKENS : undefined,
        }
      : {
          system: { role: "system" as const, content, providerOptions: CACHED },
          prompt,
          maxOutputTokens: MOST_OUTPUT_TOKENS,
          temperature: connection.provider === "openai-compatible" ? 0 : undefined,
        }),
  };
  if (!streams) return (await generateText(options)).steps[0]!;
  return new Promise((resolve, reject) => {
    streamText({ ...options, onError: ({ error }) => reject(error) }).steps.then(([step]) => resolve(step!), reject);
  });
}

function anyTool(tools: Tool[]): JSONSchema7 {
  const anyOf = tools.map(({ name, parameters: { properties, required } }): JSONSchema7 => ({
    type: "object",
    properties: { tool: { type: "string", enum: [name] }, ...properties },
    required: ["tool", ...required],
    additionalProperties: false,
  }));
  return { type: "object", anyOf };
}

function describe(tools: Tool[]): string {
  const forms = tools.map(({ name, form, description }) => `{"tool":"${name}"${form && `,${form}`}} ${description}`);
  return ["Reply with exactly one JSON object, in one of these forms:", ...forms].join("\n");
}
