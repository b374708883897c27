import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { json } from "node:stream/consumers";
import { z } from "zod";

const chatCall = z.object({
  messages: z.array(z.object({ role: z.string(), content: z.string() })),
  tools: z.array(z.object({ function: z.unknown() })).default([]),
});

const storedCall = z.object({ tool: z.string(), arguments: z.record(z.string(), z.unknown()) });

/** A stand-in for a model on loopback, which gives the replies stored in a folder. */
export type StoredReplies = {
  variables: Record<string, string>;
  /** Requests from now on belong to a new case of this suite. */
  beginCase(suite: string): void;
  /** The request file that this case lacks a reply to, if any. */
  lacking(): string | undefined;
  close(): void;
};

/** A request with no `KEY.reply.json` is written out as `KEY.request.txt`, and refused. */
export async function serveStoredReplies(folder: string): Promise<StoredReplies> {
  let current: { suite: string; lacking?: string } = { suite: "" };

  function replyTo(body: unknown): object | undefined {
    // What follows a refusal is not what the model would have been asked.
    if (current.lacking) return undefined;
    const request = readable(chatCall.parse(body));
    const stem = path.join(folder, current.suite, keyOf(request));
    if (existsSync(`${stem}.reply.json`)) return completion(readFileSync(`${stem}.reply.json`, "utf8"));
    current.lacking = `${stem}.request.txt`;
    mkdirSync(path.dirname(stem), { recursive: true });
    writeFileSync(current.lacking, request);
    return undefined;
  }

  const server = createServer(async (request, response) => {
    const reply = replyTo(await json(request));
    // Frontdesk neither retries a 401 nor rewords the request.
    response.writeHead(reply ? 200 : 401, { "content-type": "application/json" });
    response.end(JSON.stringify(reply ?? { error: { message: "No stored reply." } }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    variables: { MODEL_NAME: "stored-replies", MODEL_BASE_URL: `http://127.0.0.1:${port}/v1` },
    beginCase: (suite) => void (current = { suite }),
    lacking: () => current.lacking,
    close: () => server.close().closeAllConnections(),
  };
}

function readable({ tools, messages }: z.output<typeof chatCall>): string {
  const parts = [
    ["tools", tools.map((tool) => JSON.stringify(tool.function)).join("\n")],
    ...messages.map(({ role, content }) => [role, content]),
  ];
  return parts.map(([name, text]) => `===== ${name}\n${text}\n`).join("\n");
}

/** The same on any day and any port. */
function keyOf(request: string): string {
  const lasting = request.replace(/^Today: .*$/gm, "").replace(/\/\/localhost:\d+/g, "");
  return createHash("sha256").update(lasting).digest("hex").slice(0, 12);
}

/** A file that is no tool call is sent as the model's prose. With no usage, Frontdesk estimates the tokens. */
function completion(stored: string): object {
  const call = storedCall.safeParse(parsed(stored)).data;
  const called = call && { name: call.tool, arguments: JSON.stringify(call.arguments) };
  const message = called ? { tool_calls: [{ id: "call", type: "function", function: called }] } : { content: stored };
  return { choices: [{ index: 0, message: { role: "assistant", ...message }, finish_reason: "stop" }] };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
