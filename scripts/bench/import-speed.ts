import { setTimeout as sleep } from "node:timers/promises";
import type { ImportReport } from "@/lib/contracts/imports";
import { API_TOKEN } from "@/scripts/instance/start-instance";
import type { Bench, Figure } from "./figure";
import { serveSite } from "./import-site";
import { newChatter, percentile, send, timed } from "./load";
import { longestStall, WATCH_EVENT_LOOP } from "./longest-stall";

const LIMITS = { seconds: 120, stallMs: 250, growth: 12 };
/** Reordering an article's sentences can leave it with broken markup and no text, which is skipped. */
const LEAST_STORED = 0.999;
const POLL_MS = 500;
const VARIABLES = {
  ALLOW_PRIVATE_HOSTS: "127.0.0.1",
  IMPORT_DELAY_MS: "0",
  ...WATCH_EVENT_LOOP,
};

type Timing = { seconds: number; stallMs: number; turnsMs: number[] };

export async function imports(bench: Bench): Promise<Figure[]> {
  const [small, large] = [await importSite(bench, 1_000), await importSite(bench, 10_000)];
  const growth = large.seconds / small.seconds;
  return [
    {
      measure: "Importing 1,000 pages from loopback",
      measured: `${small.seconds.toFixed(1)} s`,
      target: `under ${LIMITS.seconds} s`,
      met: small.seconds < LIMITS.seconds,
    },
    stallFigure("1,000", small),
    {
      measure: "Importing 10,000 pages against 1,000",
      measured: `${large.seconds.toFixed(1)} s: ${growth.toFixed(2)} times`,
      target: `at most ${LIMITS.growth} times`,
      met: growth <= LIMITS.growth,
    },
    stallFigure("10,000", large),
  ];
}

function stallFigure(pages: string, { stallMs, turnsMs }: Timing): Figure {
  return {
    measure: `Longest hold of the event loop while importing ${pages} pages`,
    measured: `${Math.ceil(stallMs)} ms; 95% of chat turns within ${Math.ceil(percentile(turnsMs, 0.95))} ms`,
    target: `at most ${LIMITS.stallMs} ms`,
    met: stallMs <= LIMITS.stallMs,
  };
}

/** Into an empty instance, while a visitor chats and the console polls. */
async function importSite({ corpus, start }: Bench, pages: number): Promise<Timing> {
  const site = await serveSite(corpus.articles(pages));
  const app = await start(async () => {}, VARIABLES);
  const ask = await newChatter(app, corpus.nextQuestion);
  // Loading a route's code on its first request is not the import's doing.
  await ask();
  await app.call("GET", "/api/admin/imports");
  await app.call("GET", "/api/admin/imports/none");
  await longestStall(app);

  const turnsMs: number[] = [];
  const started = await send(app, "POST", "/api/admin/imports", API_TOKEN, { url: site.url });
  const route = `/api/admin/imports/${(JSON.parse(started) as { id: string }).id}`;
  let report: ImportReport;
  do {
    turnsMs.push(await timed(ask));
    await sleep(POLL_MS);
    report = JSON.parse(await send(app, "GET", route, API_TOKEN)) as ImportReport;
  } while (report.status === "running");
  const stallMs = await longestStall(app);
  site.close();
  await app.kill();
  const { created, skipped, createdAt, finishedAt } = report;
  if (created < pages * LEAST_STORED)
    throw new Error(`${created} of ${pages} pages went in: ${JSON.stringify(skipped[0])}`);
  return { seconds: (Date.parse(finishedAt ?? "") - Date.parse(createdAt)) / 1_000, stallMs, turnsMs };
}
