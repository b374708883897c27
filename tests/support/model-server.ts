import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

export type ModelCall = {
  path: string;
  headers: Record<string, any>;
  body: any;
  /** All the messages as one text. */
  prompt: string;
  /** The numbered sentences in it. */
  sentences: { number: number; text: string }[];
  /** The number of the sentence that holds these words. */
  cite(words: string): number;
};

export type ModelReply =
  | { status: number; error: string; headers?: Record<string, string> }
  | { status: number; json: unknown }
  | "hang"
  | "close"
  | "reset"
  | {
      /** Sent as a tool call when the request has tools, else as JSON in the text. */
      tool?: string;
      input?: unknown;
      text?: string;
      reasoning?: string;
      isCutOff?: boolean;
      /** Null reports no usage. */
      usage?: [input: number, output: number] | null;
      delayMs?: number;
      /** Streams whether or not it was asked to. */
      streams?: boolean;
      fingerprint?: string;
    };

export type Behaviour = (call: ModelCall, index: number) => ModelReply | Promise<ModelReply>;

export function answer(...sentences: [text: string, ...cites: number[]][]) {
  return { tool: "answer", input: { sentences: sentences.map(([text, ...cites]) => ({ cites, text })) } };
}

/** Answers with the line that it was told is closest, and stops if there is none. */
export const wellBehaved: Behaviour = ({ prompt, sentences }) => {
  const closest = sentences.find(({ number }) => number === Number(/^Closest lines.*?(\d+)/m.exec(prompt)?.[1]));
  return closest ? answer([closest.text, closest.number]) : { tool: "stop", input: { query: "nothing" } };
};

/** A model on loopback that speaks OpenAI's and Anthropic's wire formats, and does what the test tells it to. */
export async function startModelServer(first: Behaviour = wellBehaved) {
  let behaviour = first;
  const calls: ModelCall[] = [];
  const server = createServer(async (request, response) => {
    const call = toCall(request.url!, request.headers, request.method === "GET" ? {} : await json(request));
    const reply = await behaviour(call, calls.push(call) - 1);
    if (reply === "hang") return;
    if (reply === "close") return request.socket.destroy();
    if (reply === "reset") return request.socket.resetAndDestroy();
    if ("json" in reply) return send(response, reply.json, reply);
    if ("status" in reply)
      return send(response, { error: { type: "error", message: reply.error }, type: "error" }, reply);
    if (reply.delayMs) await sleep(reply.delayMs);
    if (call.path.endsWith("/messages")) return send(response, anthropicBody(reply));
    if (call.path.endsWith("/responses")) return send(response, responsesBody(reply));
    const body = { ...openAiBody(call, reply), system_fingerprint: reply.fingerprint };
    return call.body.stream || reply.streams ? stream(response, body) : send(response, body);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return {
    url,
    calls,
    environment: { MODEL_NAME: "test-model", MODEL_BASE_URL: url },
    /** Also forgets the calls so far. */
    behave(next: Behaviour) {
      behaviour = next;
      calls.length = 0;
    },
    close: () => void server.close().closeAllConnections(),
  };
}

export type ModelServer = Awaited<ReturnType<typeof startModelServer>>;

type Said = Exclude<ModelReply, string | { status: number }>;

function toCall(path: string, headers: ModelCall["headers"], body: any): ModelCall {
  const textOf = (content: any): string =>
    Array.isArray(content) ? content.map((part) => part.text).join("") : content;
  const messages = body.messages ?? body.input ?? [];
  const prompt = [body.system ?? "", ...messages.map((message: any) => message.content)].map(textOf).join("\n");
  const sentences = [...prompt.matchAll(/^\[(\d+)\] (.*)$/gm)].map(([, number, text]) => ({
    number: Number(number),
    text: text!,
  }));
  const cite = (words: string) => sentences.find(({ text }) => text.includes(words))?.number ?? 0;
  return { path, headers, body, prompt, sentences, cite };
}

function openAiBody({ body }: ModelCall, { tool, input = {}, text, reasoning, isCutOff, usage = [900, 40] }: Said) {
  const isCall = tool && body.tools;
  const message = {
    role: "assistant",
    content: tool && !isCall ? (text ?? "") + JSON.stringify({ tool, ...(input as object) }) : (text ?? null),
    reasoning_content: reasoning,
    tool_calls: isCall
      ? [{ index: 0, id: "call_1", type: "function", function: { name: tool, arguments: JSON.stringify(input) } }]
      : undefined,
  };
  return {
    id: "chatcmpl-1",
    choices: [{ index: 0, message, finish_reason: isCutOff ? "length" : isCall ? "tool_calls" : "stop" }],
    usage: usage ? { prompt_tokens: usage[0], completion_tokens: usage[1] } : undefined,
  };
}

function responsesBody({ tool, input = {}, text }: Said) {
  const item = tool
    ? { type: "function_call", call_id: "call_1", name: tool, arguments: JSON.stringify(input) }
    : { type: "message", role: "assistant", content: [{ type: "output_text", text, annotations: [] }] };
  return {
    id: "resp_1",
    created_at: 1,
    output: [{ id: "item_1", ...item }],
    usage: { input_tokens: 900, output_tokens: 40 },
  };
}

function anthropicBody({ tool, input = {}, text, isCutOff, usage }: Said) {
  return {
    type: "message",
    id: "msg_1",
    role: "assistant",
    content: [text && { type: "text", text }, tool && { type: "tool_use", id: "toolu_1", name: tool, input }].filter(
      Boolean,
    ),
    stop_reason: isCutOff ? "max_tokens" : tool ? "tool_use" : "end_turn",
    usage: { input_tokens: usage?.[0] ?? 900, output_tokens: usage?.[1] ?? 40 },
  };
}

/** Three characters a chunk, so that tags are split. */
function stream(response: ServerResponse, { choices: [choice], usage }: ReturnType<typeof openAiBody>) {
  const { content, tool_calls } = choice!.message;
  const deltas = [...(content?.match(/[^]{1,3}/g) ?? []).map((piece) => ({ content: piece })), { tool_calls }];
  const chunks = [
    ...deltas.map((delta) => ({ choices: [{ index: 0, delta }] })),
    { choices: [{ index: 0, delta: {}, finish_reason: choice!.finish_reason }], usage },
  ];
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const chunk of chunks) response.write(`data: ${JSON.stringify(chunk)}\n\n`);
  response.end("data: [DONE]\n\n");
}

function send(response: ServerResponse, body: unknown, { status = 200, headers = {} } = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}
