import { setTimeout as sleep } from "node:timers/promises";
import { log } from "@/lib/config/log";
import { sharedInstance } from "@/lib/config/shared-instance";
import { embedInBackground, modelsState } from "@/lib/search/meaning/local-models";
import type { Taught } from "../taught";

const LONGEST_WAIT_MS = 2_000;

/** In memory only: a wording may be a visitor's words, and nothing made from them may outlast their erasure. */
const store = sharedInstance("lesson-vectors", () => ({
  vectors: new Map<string, Float32Array>(),
  waiting: new Set<string>(),
  work: undefined as Promise<void> | undefined,
}));

export function vectorOf(text: string): Float32Array | undefined {
  return store.vectors.get(text);
}

export function isEmbedded(lesson: Taught): boolean {
  return textsOf(lesson).every((text) => store.vectors.has(text));
}

/** Embeds what they lack in the background, and waits a little for it. Words serve for the rest meanwhile. */
export async function embedLessons(lessons: Taught[], longestWaitMs = LONGEST_WAIT_MS): Promise<void> {
  const lacking = modelsState()?.isReady ? lessons.flatMap(textsOf).filter((text) => !store.vectors.has(text)) : [];
  if (lacking.length === 0) return;
  for (const text of lacking) store.waiting.add(text);
  store.work ??= workOff()
    .catch((err: unknown) => log().warn({ err }, "embedding what was taught paused"))
    .finally(() => (store.work = undefined));
  await Promise.race([store.work, sleep(longestWaitMs, undefined, { ref: false })]);
}

export function forgetAllBut(lessons: Taught[]): void {
  const used = new Set(lessons.flatMap(textsOf));
  for (const texts of [store.vectors, store.waiting])
    for (const text of texts.keys()) if (!used.has(text)) texts.delete(text);
}

async function workOff(): Promise<void> {
  for (const text of store.waiting) {
    const [vector] = await embedInBackground([text]);
    if (store.waiting.delete(text)) store.vectors.set(text, vector!);
  }
}

function textsOf({ wordings, sentences }: Taught): string[] {
  return [...wordings.map(({ text }) => text), ...sentences];
}
