import { environment } from "@/lib/config/environment";
import { searchStatusMessages } from "@/lib/i18n/search-status";
import type { Worker } from "@/lib/jobs/job";
import { intervalWorker, scheduledWorker } from "@/lib/jobs/workers";
import { startLocalModels } from "@/lib/search/meaning/local-models";
import type { ModelsState } from "@/lib/search/meaning/models-process";
import { pruneVectors } from "@/lib/search/meaning/stored-vectors";
import { openIndex, openLibrary } from "@/lib/search/open-library";
import { lessonsInForce } from "@/lib/teaching/lessons-in-force";
import { embedLessons } from "@/lib/teaching/matching/lesson-vectors";

export function searchWorkers(): Worker[] {
  if (!environment().MEANING_SEARCH) return [];
  return [
    // Embedding follows the index and the lessons, which would otherwise catch up only when a visitor writes.
    intervalWorker("follow-articles", 2_000, async () =>
      embedLessons((await lessonsInForce(await openLibrary())).all, 0),
    ),
    scheduledWorker("prune-vectors", "41 3 * * *", async () =>
      pruneVectors([...(await openIndex()).articles.values()]),
    ),
  ];
}

/** They end with this process. */
export function startModelsAloud(): void {
  if (!environment().MEANING_SEARCH) return;
  let last = "";
  startLocalModels((state) => {
    const line = lineOf(state);
    if (line !== last) console.log((last = line));
  });
}

function lineOf({ fault, matcherFault, downloaded }: ModelsState): string {
  const t = searchStatusMessages.en;
  if (fault) return `${t.wordsOnly} ${t.causes[fault.cause]} (${fault.message})`;
  if (matcherFault) return `${t.noMatcher} (${matcherFault.message})`;
  return downloaded === undefined ? "The search models are ready." : t.downloading(downloaded - (downloaded % 10));
}
