import type { ChatResponse } from "@/lib/contracts/chat";
import type { Instance } from "@/scripts/instance/start-instance";
import { awkwardMessages, conversationAround } from "./awkward-messages";
import { type Bench, type Figure, ratioFigure } from "./figure";
import { mean, newChatter, send, timed } from "./load";
import { withArticles } from "./turn-speed";

const MIXTURES = 60;
const SEED = 1;
const RETRIED = 8;

export async function messageCost({ corpus, start }: Bench): Promise<Figure[]> {
  const app = await start(withArticles(corpus, 1_000));
  const ask = await newChatter(app, corpus.nextQuestion);
  const usual: number[] = [];
  const tried: { message: string; ms: number }[] = [];
  for (const message of awkwardMessages(MIXTURES, SEED)) {
    tried.push({ message, ms: Math.max(...(await turnTimes(app, message))) });
    usual.push(await timed(ask), await timed(ask));
  }

  // Among thousands of turns the slowest is one that met a checkpoint, so the suspects are timed again.
  let worst = { message: "", ms: 0 };
  for (const { message } of tried.sort((one, other) => other.ms - one.ms).slice(0, RETRIED)) {
    const [first, second] = [await turnTimes(app, message), await turnTimes(app, message)];
    const ms = Math.max(...first.map((time, turn) => Math.min(time, second[turn]!)));
    if (ms > worst.ms) worst = { message, ms };
  }
  const sample = JSON.stringify(worst.message.slice(0, 24));
  const measure = `The costliest turn around ${tried.length} awkward messages (${sample}…) against a usual one`;
  return [ratioFigure(measure, [mean(usual), worst.ms], 10)];
}

async function turnTimes(app: Instance, awkward: string): Promise<number[]> {
  const { token } = JSON.parse(await send(app, "POST", "/api/visitors", undefined, {})) as { token: string };
  let conversationId: string | undefined;
  const times: number[] = [];
  for (const message of conversationAround(awkward)) {
    const turn = async (): Promise<void> => {
      const response = await send(app, "POST", "/api/chat", token, { message, conversationId });
      ({ conversationId } = JSON.parse(response) as ChatResponse);
    };
    times.push(await timed(turn));
  }
  return times;
}
