import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import type { Trace } from "@/lib/contracts/trace";
import { API_TOKEN, type Instance } from "@/scripts/instance/start-instance";
import type { Bench, Figure } from "./figure";
import { newChatter, percentile, rate, send } from "./load";
import { chatters, withArticles } from "./turn-speed";

const CONVERSATIONS = 200;
const RAMP_MS = 10_000;
const MODEL_MS = 2_000;
// Everyone keeps talking until well after the last has joined, so that all are at it at once.
const RUN_MS = 25_000;

const WARM_UP_TURNS = 1_000;
const USAGE = { prompt_tokens: 2_000, completion_tokens: 60 };

type TimedTurn = { replyId: string; ms: number };

/** One instance has one core, so the crowd also meets two. */
export async function crowd(bench: Bench): Promise<Figure[]> {
  return bench.database === "server" ? [await crowdOn(bench, 1), await crowdOn(bench, 2)] : [];
}

async function crowdOn({ corpus, start, startBeside }: Bench, instances: 1 | 2): Promise<Figure> {
  let delayMs = 0;
  const model = await slowModel(() => delayMs);
  const MODEL_BASE_URL = `http://127.0.0.1:${(model.address() as AddressInfo).port}/v1`;
  const first = await start(withArticles(corpus, 1_000), { MODEL_NAME: "slow", MODEL_BASE_URL });
  const apps = instances === 1 ? [first] : [first, await startBeside(first)];
  await send(first, "PATCH", "/api/admin/settings", API_TOKEN, { budgets: { dayTokens: 100_000_000 } });
  // As in the other benchmarks, the code is loaded and compiled before it is timed.
  await Promise.all(apps.map(async (app) => rate(await chatters(app, corpus), WARM_UP_TURNS)));
  delayMs = MODEL_MS;

  const turns: TimedTurn[] = [];
  const errors: string[] = [];
  const endsAt = performance.now() + RUN_MS;
  async function converse(_: unknown, index: number): Promise<void> {
    await setTimeout((index * RAMP_MS) / CONVERSATIONS);
    const ask = await newChatter(apps[index % instances]!, corpus.nextQuestion);
    while (performance.now() < endsAt) {
      const startedAt = performance.now();
      await ask().then(
        ({ reply }) =>
          reply ? turns.push({ replyId: reply.id, ms: performance.now() - startedAt }) : errors.push("no reply"),
        (error: unknown) => errors.push(String(error)),
      );
    }
  }
  await Promise.all(Array.from({ length: CONVERSATIONS }, converse));
  model.close();

  const { ratios, failures } = await againstModelTime(first, turns);
  errors.push(...failures);
  for (const error of new Set(errors)) console.error(`Error in the crowd: ${error}`);
  for (const app of apps) await app.kill();
  const p95 = percentile(ratios, 0.95);
  return {
    measure: `${CONVERSATIONS} conversations on a 2 s model, ${instances === 1 ? "one instance" : "two instances"}: p95 turn against its model calls`,
    measured: `${p95.toFixed(2)} times over ${ratios.length} turns, ${errors.length} errors`,
  };
}

/** A turn that fell back or ran out of a budget counts as an error. One that rules settled made no call, and is left out. */
async function againstModelTime(app: Instance, turns: TimedTurn[]): Promise<{ ratios: number[]; failures: string[] }> {
  const ratios: number[] = [];
  const failures: string[] = [];
  for (const { replyId, ms } of turns) {
    const { steps } = JSON.parse(await send(app, "GET", `/api/admin/messages/${replyId}/trace`, API_TOKEN)) as Trace;
    const calls = steps.filter((step) => step.type === "model").length;
    const failure = steps.find((step) => step.type === "fallback" || step.type === "budget");
    if (failure) failures.push(JSON.stringify(failure));
    else if (calls > 0) ratios.push(ms / (calls * MODEL_MS));
  }
  return { ratios, failures };
}

/** Waits, then answers with the line that it was told is closest. */
async function slowModel(delayMs: () => number): Promise<Server> {
  const server = createServer(async (request, response) => {
    const [body] = await Promise.all([json(request), setTimeout(delayMs())]);
    const prompt = (body as { messages: { content: string }[] }).messages.map((message) => message.content).join("\n");
    const number = /^Closest lines.*?(\d+)/m.exec(prompt)?.[1];
    const text = new RegExp(`^\\[${number}\\] (.*)$`, "m").exec(prompt)?.[1];
    const [name, input] = text
      ? ["answer", { sentences: [{ text, cites: [Number(number)] }] }]
      : ["hand_off", { reason: "person" }];
    const message = {
      role: "assistant",
      tool_calls: [{ id: "call", type: "function", function: { name, arguments: JSON.stringify(input) } }],
    };
    response.writeHead(200, { "content-type": "application/json" });
    response.end(JSON.stringify({ choices: [{ message, finish_reason: "tool_calls" }], usage: USAGE }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}
