import { setTimeout as sleep } from "node:timers/promises";
import { log } from "@/lib/config/log";
import { sharedInstance } from "@/lib/config/shared-instance";
import type { VectorJob } from "@/lib/search/meaning/encoders";
import { embedInBackground, modelsState } from "@/lib/search/meaning/local-models";
import type { Taught } from "../taught";

/** In memory only: a wording may be a visitor's words, and nothing made from them may outlast their erasure. */
const store = sharedInstance("lesson-vectors", () => ({
  vectors: { embed: new Map<string, Float32Array>(), match: new Map<string, Float32Array>() },
  waiting: new Set<Taught>(),
  work: undefined as Promise<void> | undefined,
}));

export function vectorOf(job: VectorJob, text: string): Float32Array | undefined {
  return store.vectors[job].get(text);
}

export function isEmbedded(lesson: Taught): boolean {
  return textsOf(lesson).every(([job, text]) => vectorOf(job, text));
}

/** Embeds what they lack in the background, and waits a while for it. Words serve for the rest meanwhile. */
export async function embedLessons(lessons: Taught[], longestWaitMs: number): Promise<void> {
  const state = modelsState();
  const lacking = state?.isReady && !state.matcherFault ? lessons.filter((lesson) => !isEmbedded(lesson)) : [];
  if (lacking.length === 0) return;
  for (const lesson of lacking) store.waiting.add(lesson);
  store.work ??= workOff()
    .catch((err: unknown) => log().warn({ err }, "embedding what was taught paused"))
    .finally(() => (store.work = undefined));
  await Promise.race([store.work, sleep(longestWaitMs, undefined, { ref: false })]);
}

export function forgetAllBut(lessons: Taught[]): void {
  const used = new Set(lessons.flatMap(textsOf).map(([, text]) => text));
  for (const vectors of Object.values(store.vectors))
    for (const text of vectors.keys()) if (!used.has(text)) vectors.delete(text);
  for (const lesson of store.waiting)
    if (textsOf(lesson).some(([, text]) => !used.has(text))) store.waiting.delete(lesson);
}

async function workOff(): Promise<void> {
  for (const lesson of store.waiting) {
    for (const [job, text] of textsOf(lesson)) {
      const [vector] = vectorOf(job, text) ? [] : await embedInBackground([text], job);
      if (vector && store.waiting.has(lesson)) store.vectors[job].set(text, vector);
    }
    store.waiting.delete(lesson);
  }
}

function textsOf(lesson: Taught): [VectorJob, string][] {
  return lesson.wordings.flatMap(({ text, readings }): [VectorJob, string][] => [
    ["embed", text],
    ...readings.map((reading): [VectorJob, string] => ["match", reading]),
  ]);
}
