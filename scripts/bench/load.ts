import { Agent, request } from "node:http";
import type { ChatResponse } from "@/lib/contracts/chat";
import type { Instance } from "@/scripts/instance/start-instance";

const TURNS_A_CONVERSATION = 4;
const agent = new Agent({ keepAlive: true });

/** Plain node:http, since fetch would take a large share of the cores being measured. Throws on any refusal. */
export function send(app: Instance, method: string, path: string, token?: string, body?: object): Promise<string> {
  return new Promise((resolve, reject) => {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    request({ agent, host: "127.0.0.1", port: app.variables.PORT, method, path, headers }, (response) => {
      let text = "";
      response.setEncoding("utf8").on("data", (chunk: string) => (text += chunk));
      response.on("end", () =>
        Number(response.statusCode) < 300 ? resolve(text) : reject(new Error(`${path}: ${text}`)),
      );
    })
      .on("error", reject)
      .end(body && JSON.stringify(body));
  });
}

/** A visitor who starts a new conversation every few turns. */
export async function newChatter(app: Instance, nextQuestion: () => string): Promise<() => Promise<ChatResponse>> {
  const { token } = JSON.parse(await send(app, "POST", "/api/visitors", undefined, {})) as { token: string };
  let conversationId: string | undefined;
  let turns = 0;
  return async () => {
    if (turns++ % TURNS_A_CONVERSATION === 0) conversationId = undefined;
    const response = JSON.parse(
      await send(app, "POST", "/api/chat", token, { message: nextQuestion(), conversationId }),
    ) as ChatResponse;
    conversationId = response.conversationId;
    return response;
  };
}

/** Each client makes one request after another until `total` are made. Returns requests a second. */
export async function rate(clients: (() => Promise<unknown>)[], total: number): Promise<number> {
  let left = total;
  const ms = await timed(() =>
    Promise.all(
      clients.map(async (client) => {
        while (left-- > 0) await client();
      }),
    ),
  );
  return total / (ms / 1000);
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1] ?? NaN;
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Times two things turn about, so that a slow spell of the machine falls on both alike. */
export async function sideBySide(
  times: number,
  one: () => Promise<unknown>,
  other: () => Promise<unknown>,
): Promise<[number[], number[]]> {
  const results: [number[], number[]] = [[], []];
  for (let round = 0; round < times; round++) {
    results[0].push(await timed(one));
    results[1].push(await timed(other));
  }
  return results;
}
