import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PGlite } from "@electric-sql/pglite";
import type { SearchStatus } from "@/lib/contracts/search-status";
import { connectEmbedded } from "@/lib/db/connect-embedded";
import type { Connection } from "@/lib/db/connection";
import { indexOf } from "@/lib/search/index-of";
import { keyOf } from "@/lib/search/meaning/stored-vectors";
import { textsToEmbed } from "@/lib/search/passage-text";
import { modelsHere } from "@/scripts/instance/models-here";
import type { Instance } from "@/scripts/instance/start-instance";
import { untilSearchable } from "@/scripts/instance/until-searchable";
import type { Corpus } from "./corpus";
import { type Bench, type Figure, ratioFigure } from "./figure";
import { newChatter, percentile, timed } from "./load";
import { longestStall, WATCH_EVENT_LOOP } from "./longest-stall";
import { residentMegabytes } from "./memory";
import { plainEmbedder } from "./plain-embedder";
import { chatters, withArticles } from "./turn-speed";

const ARTICLES = Number(process.env.BENCH_ARTICLES ?? 1_000);
const LIMITS = { embedderTimes: 110, growth: 2, stallMs: 250, megabytes: 1_000 };
const LONGEST_EMBEDDING_MS = 300_000;
const CHAT_PAUSE_MS = 5_000;
const QUESTIONS = 30;
const CROWD_MS = 45_000;
const ON = { MEANING_SEARCH: "on" };

type Vectors = Map<string, Uint8Array>;

/** The local models' targets. The embedded database is the hard case, since it shares the event loop and the memory. */
export async function meaning({ corpus, database, start }: Bench): Promise<Figure[]> {
  if (database !== "embedded") return [];
  // A first download is not part of any figure.
  await modelsHere();
  const size = ARTICLES.toLocaleString("en");
  const first = await start(withArticles(corpus, ARTICLES), { ...ON, ...WATCH_EVENT_LOOP });
  const [stall, embeddingMb] = await withPeak(first, () => whileEmbedding(first, corpus, size));
  await first.kill("SIGTERM");

  const vectors = await vectorsOf(first);
  const small = await start(withVectors(corpus, ARTICLES, vectors), ON);
  const large = await start(withVectors(corpus, 10 * ARTICLES, vectors), ON);
  for (const app of [small, large]) await untilSearchable(app, () => sleep(1_000));
  const [embedderMs, smallMs, largeMs] = await medianTimes(small, large, corpus);
  const [, crowdMb] = await withPeak(small, () => underLoad(small, corpus));
  const peak = Math.max(embeddingMb, crowdMb);
  return [
    ratioFigure(
      `Median turn by meaning against the plain embedder, ${size} articles`,
      [embedderMs, smallMs],
      LIMITS.embedderTimes,
    ),
    ratioFigure("Median turn by meaning at ten times the articles", [smallMs, largeMs], LIMITS.growth),
    stall,
    {
      measure: `Peak memory with the local models, ${size} articles`,
      measured: `${embeddingMb} MB while embedding, ${crowdMb} MB under load`,
      target: `at most ${LIMITS.megabytes} MB`,
      met: peak <= LIMITS.megabytes,
    },
  ];
}

async function whileEmbedding(app: Instance, corpus: Corpus, size: string): Promise<Figure> {
  const ask = await newChatter(app, corpus.nextQuestion);
  const status = async (): Promise<SearchStatus> => (await app.call<SearchStatus>("GET", "/api/admin/search")).body;
  // Loading a route's code on its first request is not the embedding's doing.
  await ask();
  let { pending, cause } = await status();
  await longestStall(app);
  const startedAt = performance.now();
  const turnsMs: number[] = [];
  do {
    await sleep(CHAT_PAUSE_MS);
    turnsMs.push(await timed(ask));
    ({ pending, cause } = await status());
    if (cause) throw new Error(`The local models failed:\n${app.output()}`);
  } while (pending > 0 && performance.now() - startedAt < LONGEST_EMBEDDING_MS);
  const seconds = Math.round((performance.now() - startedAt) / 1_000);
  const stallMs = await longestStall(app);
  return {
    measure: `Longest hold of the event loop while embedding ${size} articles`,
    measured: `${Math.ceil(stallMs)} ms; ${ARTICLES - pending} articles in ${seconds} s; 95% of chat turns within ${Math.ceil(percentile(turnsMs, 0.95))} ms`,
    target: `at most ${LIMITS.stallMs} ms`,
    met: stallMs <= LIMITS.stallMs,
  };
}

/** All three get the same questions, turn about. */
async function medianTimes(small: Instance, large: Instance, corpus: Corpus): Promise<[number, number, number]> {
  const embed = await plainEmbedder();
  let question = "";
  const askers = [
    () => embed([question]),
    await newChatter(small, () => question),
    await newChatter(large, () => question),
  ];
  const times = askers.map((): number[] => []);
  for (let round = 0; round <= QUESTIONS; round++) {
    question = corpus.nextQuestion();
    for (const [at, ask] of askers.entries()) times[at]!.push(await timed(ask));
  }
  // The first round only warms up.
  return times.map((all) => percentile(all.slice(1), 0.5)) as [number, number, number];
}

async function underLoad(app: Instance, corpus: Corpus): Promise<void> {
  const until = performance.now() + CROWD_MS;
  await Promise.all(
    (await chatters(app, corpus)).map(async (ask) => {
      while (performance.now() < until) await ask();
    }),
  );
}

async function withPeak<Result>(app: Instance, work: () => Promise<Result>): Promise<[Result, number]> {
  let peak = 0;
  const timer = setInterval(() => (peak = Math.max(peak, residentMegabytes(String(app.process.pid)))), 500);
  return [await work().finally(() => clearInterval(timer)), peak];
}

async function vectorsOf({ variables }: Instance): Promise<Vectors> {
  const database = connectEmbedded(await PGlite.create(path.join(variables.DATA_DIR!, "database")));
  const rows = await database.prisma.textVector.findMany({ select: { key: true, vector: true } });
  await database.close();
  return new Map(rows.map(({ key, vector }) => [key, vector]));
}

/** A text that was not embedded borrows another's vector, which costs a search the same and spares an hour. */
function withVectors(corpus: Corpus, count: number, vectors: Vectors): (database: Connection) => Promise<void> {
  return async (database) => {
    await withArticles(corpus, count)(database);
    const spare = [...vectors.values()];
    const passages = [...indexOf(corpus.articles(count)).articles.values()].flatMap((article) => article.passages);
    const keys = [...new Set(passages.flatMap(textsToEmbed).map(keyOf))];
    const rows = keys.map((key, at) => ({
      key,
      vector: Uint8Array.from(vectors.get(key) ?? spare[at % spare.length]!),
    }));
    while (rows.length > 0) await database.prisma.textVector.createMany({ data: rows.splice(0, 2_000) });
  };
}
