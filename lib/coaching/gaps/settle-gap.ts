import "server-only";
import type { Reply } from "@/lib/contracts/chat";
import type { GapCheck } from "@/lib/contracts/gaps";
import { db } from "@/lib/db/database";
import { askInPlayground } from "../ask-in-playground";
import type { Miss } from "./find-misses";
import { missesOfGap, toGap } from "./list-gaps";

/** Asks the question again, and settles the gap if the site now answers it. */
export async function checkGap(id: string, slug: string | undefined): Promise<GapCheck> {
  const misses = await missesOfGap(id);
  const { question } = toGap(misses);
  const { reply } = await askInPlayground({
    message: misses.find((miss) => miss.asked === question)?.understood ?? question,
  });
  const closed = reply !== null && closes(reply, misses, slug);
  if (closed) await settle(misses);
  return { closed, reply };
}

/** It comes back if someone asks again. */
export async function dismissGap(id: string): Promise<void> {
  await settle(await missesOfGap(id));
}

/** The same quotes that earned a thumb down close nothing. */
function closes({ kind, also, citations }: Reply, misses: Miss[], slug: string | undefined): boolean {
  const disliked = new Set(
    misses.flatMap((miss) => (miss.thumbDown ? (miss.citations ?? []) : [])).map(({ quote }) => quote),
  );
  const isNew = citations.some((cited) => !disliked.has(cited.quote) && (slug === undefined || cited.slug === slug));
  return kind === "answer" && also !== "stop" && isNew;
}

async function settle(misses: Miss[]): Promise<void> {
  await db().settledMiss.createMany({ data: misses.map(({ messageId }) => ({ messageId })), skipDuplicates: true });
}
