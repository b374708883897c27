import "server-only";
import { db } from "@/lib/db/database";
import { localModels } from "@/lib/search/meaning/local-models";
import { type Gist, gistOf, likeness } from "./gist";

/** A new question is compared with the first question of this many groups, those most lately asked. */
const COMPARED = 1_000;

/** By the id of each group. It saves parsing them for every batch, and holds only those still stored. */
let remembered = new Map<string, Gist>();

export async function recentGroups(): Promise<Map<string, Gist>> {
  const firsts = await db().examinedReply.findMany({
    where: { lastAskedAt: { not: null } },
    select: { messageId: true },
    orderBy: { lastAskedAt: "desc" },
    take: COMPARED,
  });
  const ids = firsts.map(({ messageId }) => messageId);
  const known = new Map(remembered);
  const unknown = await db().examinedReply.findMany({
    where: { messageId: { in: ids.filter((id) => !known.has(id)) } },
    select: { messageId: true, question: true, vector: true },
  });
  for (const { messageId, question, vector } of unknown)
    known.set(messageId, gistOf(question, vector ? new Int8Array(vector) : undefined));
  remembered = new Map(ids.flatMap((id) => (known.has(id) ? [[id, known.get(id)!]] : [])));
  return new Map(remembered);
}

/** Only a group's first question counts, so that a chain of near ones cannot drift. */
export function nearestGroup(gist: Gist, groups: Map<string, Gist>): string | undefined {
  let best: { id?: string; likeness: number } = { likeness: 0 };
  for (const [id, first] of groups) {
    const alike = likeness(gist, first);
    if (alike === 1) return id;
    if (alike > best.likeness) best = { id, likeness: alike };
  }
  return best.id;
}

/** With its meaning when the local models can give it. They mostly remember it from the turn. */
export async function readGist(question: string): Promise<Gist> {
  const models = localModels();
  const vectors = "embed" in models ? await models.embed([question]).catch(() => []) : [];
  return gistOf(question, vectors[0]);
}
