import type { JSONValue } from "ai";

export const MOST_OUTPUT_TOKENS = 2_000;

/** Laid over a request's own fields. Undefined takes one out. */
export type Fields = Record<string, JSONValue | undefined>;

type Service = { at: RegExp; fields?: Fields; usesResponses?: true; keyHeader?: string };

/** Thinking is slow, costs tokens, and at some services rules out a forced tool call. */
const SERVICES: Service[] = [
  // Its newer models take tools and reason only in the Responses API, and not all of them know "none".
  { at: /(^|\.)api\.openai\.com:/, usesResponses: true, fields: { reasoning_effort: "low" } },
  { at: /^api\.deepseek\.com:/, fields: { thinking: { type: "disabled" } } },
  { at: /(^|\.)(dashscope[\w-]*|maas)\.aliyuncs\.com:/, fields: { enable_thinking: false } },
  { at: /^ollama:|:11434$/, fields: { reasoning_effort: "none" } },
  { at: /\.azure\.(com|us|cn):/, keyHeader: "api-key" },
];

export function serviceAt(address: string): Omit<Service, "at"> {
  const { hostname, port } = new URL(address);
  return SERVICES.find(({ at }) => at.test(`${hostname}:${port}`)) ?? {};
}

/** A gateway or an Azure deployment hides which model is behind it, but its refusal names the field. */
export const AMENDMENTS = {
  outputLimit: {
    after: /max_completion_tokens/,
    fields: { max_tokens: undefined, max_completion_tokens: MOST_OUTPUT_TOKENS },
  },
  noTemperature: { after: /temperature/, fields: { temperature: undefined } },
  noThinking: { after: /tools with reasoning_effort/, fields: { reasoning_effort: "none" } },
  ownThinking: {
    after: /reasoning.(effort|value)|enable_thinking/,
    fields: { reasoning_effort: undefined, enable_thinking: undefined },
  },
} satisfies Record<string, { after: RegExp; fields: Fields }>;

export type Amendment = keyof typeof AMENDMENTS;

/** In the table's order, so that a field that was refused stays out. */
export function fieldsFor({ fields }: Pick<Service, "fields">, amendments: string[]): Fields {
  const applied = Object.entries(AMENDMENTS).filter(([name]) => amendments.includes(name));
  return Object.assign({}, fields, ...applied.map(([, amendment]) => amendment.fields));
}
