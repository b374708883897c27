import { articleColumns } from "@/lib/articles/article-columns";
import type { Connection } from "@/lib/db/connection";
import { API_TOKEN, type Instance } from "@/scripts/instance/start-instance";
import type { Corpus } from "./corpus";
import { type Bench, type Figure, ratioFigure } from "./figure";
import { mean, newChatter, percentile, rate, send, sideBySide, timed } from "./load";

const CLIENTS = 20;
const ROUNDS = 5;

export function withArticles(corpus: Corpus, count: number): (database: Connection) => Promise<void> {
  return async ({ prisma }) => {
    const rows = corpus.articles(count).map((article) => ({ slug: article.slug, ...articleColumns(article) }));
    while (rows.length > 0) await prisma.article.createMany({ data: rows.splice(0, 200) });
  };
}

export function chatters(app: Instance, corpus: Corpus): Promise<(() => Promise<unknown>)[]> {
  return Promise.all(Array.from({ length: CLIENTS }, () => newChatter(app, corpus.nextQuestion)));
}

export async function throughput({ corpus, start }: Bench): Promise<Figure[]> {
  const app = await start(withArticles(corpus, 1_000));
  const askers = await chatters(app, corpus);
  const checkers = askers.map(() => () => send(app, "GET", "/api/health"));
  const rates = { health: [] as number[], turns: [] as number[] };
  // The first round only warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    rates.health.push(await rate(checkers, 3_000));
    rates.turns.push(await rate(askers, 600));
  }
  const [health, turns] = [percentile(rates.health.slice(1), 0.5), percentile(rates.turns.slice(1), 0.5)];
  return [
    {
      measure: `Built-in turns a second, 1,000 articles, ${CLIENTS} clients`,
      measured: `${Math.floor(turns)}, and ${Math.ceil(health)} health checks: 1/${(health / turns).toFixed(1)}`,
      target: "at least 1/8",
      met: turns * 8 >= health,
    },
  ];
}

export async function librarySize({ corpus, start }: Bench): Promise<Figure[]> {
  const [small, large] = [await start(withArticles(corpus, 1_000)), await start(withArticles(corpus, 10_000))];
  // Both are asked the same questions.
  let question = "";
  const askSmall = await newChatter(small, () => (question = corpus.nextQuestion()));
  const askLarge = await newChatter(large, () => question);
  await sideBySide(400, askSmall, askLarge);
  const [smallMs, largeMs] = await sideBySide(600, askSmall, askLarge);

  const ask = await newChatter(large, corpus.nextQuestion);
  const afterEdit: number[] = [];
  for (const { slug, title, body } of corpus.articles(40)) {
    await send(large, "PUT", `/api/admin/articles/${slug}`, API_TOKEN, {
      title,
      body: `${body}\n\nThis page was revised.`,
    });
    afterEdit.push(await timed(ask));
  }
  return [
    ratioFigure("Mean turn, 10,000 articles against 1,000", [mean(smallMs), mean(largeMs)], 2),
    ratioFigure(
      "Mean first turn after an edit against a usual turn, 10,000 articles",
      [mean(largeMs), mean(afterEdit)],
      3,
    ),
  ];
}
