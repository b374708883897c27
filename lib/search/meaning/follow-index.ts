import { setTimeout as sleep } from "node:timers/promises";
import { log } from "@/lib/config/log";
import { sharedInstance } from "@/lib/config/shared-instance";
import type { Article, Passage } from "../library";
import { textsToEmbed } from "../passage-text";
import type { SearchIndex } from "../search-index";
import type { Encoders } from "./encoders";
import { embedInBackground, modelsState } from "./local-models";
import { isEmbedded, isLive, setVectors } from "./passage-vectors";
import { keyOf, readVectors, storeVectors, toBytes } from "./stored-vectors";

/** Passages go from `unseen` (not yet looked for in the database) to `unembedded`, where the newest is first served. */
type Backlog = {
  seen: WeakSet<Article>;
  changes: number;
  unseen: Passage[];
  unembedded: Passage[];
  latest: Passage[];
  work?: Promise<void>;
};

const LOOK_UP = 50;
const WAIT = { passages: 20, ms: 2_000 };

const backlogs = sharedInstance("vector-backlogs", () => new WeakMap<SearchIndex, Backlog>());

/** Gives the database's index its vectors, in the background. */
export function followIndex(index: SearchIndex): void {
  if (!modelsState()) return;
  const backlog = backlogs.get(index) ?? { seen: new WeakSet(), changes: 0, unseen: [], unembedded: [], latest: [] };
  backlogs.set(index, backlog);
  const added =
    backlog.changes === index.changes ? [] : [...index.articles.values()].filter((one) => !backlog.seen.has(one));
  backlog.changes = index.changes;
  if (added.length > 0) {
    for (const article of added) backlog.seen.add(article);
    backlog.latest = added.flatMap(({ passages }) => passages);
    backlog.unseen = backlog.unseen.concat(backlog.latest);
  }
  backlog.work ??= workOff(index, backlog)
    .catch((err: unknown) => log().warn({ err }, "embedding paused"))
    .finally(() => (backlog.work = undefined));
}

/** Call before a search. It waits a little for a small edit, and not for a backlog. Any other index is embedded whole. */
export async function awaitVectors(index: SearchIndex, encoders: Encoders): Promise<void> {
  const backlog = backlogs.get(index);
  if (!backlog) {
    const passages = [...index.articles.values()]
      .flatMap((article) => article.passages)
      .filter((one) => !isEmbedded(one));
    for (const passage of passages) setVectors(passage, (await encoders.embed(textsToEmbed(passage))).map(toBytes));
    return;
  }
  for (const until = performance.now() + WAIT.ms; backlog.work && performance.now() < until; await sleep(10)) {
    backlog.latest = backlog.latest.filter((passage) => !isEmbedded(passage));
    const left = backlog.latest.length;
    if (left === 0 || left - backlog.unseen.length > WAIT.passages || backlog.unseen.length > 10 * LOOK_UP) return;
  }
}

async function workOff(index: SearchIndex, backlog: Backlog): Promise<void> {
  // Passages leave a list only once they are dealt with, so a failure loses none.
  while (backlog.unseen.length > 0 || (backlog.unembedded.length > 0 && modelsState()?.isReady)) {
    const isLookUp = backlog.unseen.length > 0;
    const piece = isLookUp ? backlog.unseen.slice(0, LOOK_UP) : backlog.unembedded.slice(-1);
    const live = piece.filter(({ article }) => isLive(index, article));
    await giveVectors(live, !isLookUp);
    if (isLookUp) backlog.unseen.splice(0, piece.length);
    else backlog.unembedded.pop();
    backlog.unembedded.push(...live.filter((passage) => !isEmbedded(passage)));
  }
}

async function giveVectors(passages: Passage[], mayEmbed: boolean): Promise<void> {
  if (passages.length === 0) return;
  const texts = passages.map(textsToEmbed);
  const keys = new Map(texts.flat().map((text) => [text, keyOf(text)]));
  const known = await readVectors([...keys.values()]);
  const missing = [...keys.keys()].filter((text) => !known.has(keys.get(text)!));
  if (mayEmbed && missing.length > 0) {
    const made = (await embedInBackground(missing)).map((vector, at): [string, Int8Array] => [
      keys.get(missing[at]!)!,
      toBytes(vector),
    ]);
    await storeVectors(made);
    for (const entry of made) known.set(...entry);
  }
  passages.forEach((passage, at) => {
    const vectors = texts[at]!.map((text) => known.get(keys.get(text)!));
    if (vectors.every((vector) => vector !== undefined)) setVectors(passage, vectors);
  });
}
