import "server-only";
import { sharedInstance } from "@/lib/config/shared-instance";
import { db } from "@/lib/db/database";
import { sharedRead } from "@/lib/db/shared-read";
import { catchUp, type FollowedIndex } from "./catch-up";
import type { Library } from "./library";
import { libraryOver } from "./library-over";
import { followIndex } from "./meaning/follow-index";
import { SearchIndex } from "./search-index";

type Followed = FollowedIndex & { catchingUp?: Promise<void> };

/** One for each database that this process has opened. */
const followedIndexes = sharedInstance("search-indexes", () => new WeakMap<object, Followed>());

const currentRevision = sharedRead(async () => {
  const latest = await db().articleChange.findFirst({ orderBy: { revision: "desc" }, select: { revision: true } });
  return latest?.revision ?? 0n;
});

/** The library, with every article change that was committed before the call. */
export async function openLibrary(): Promise<Library> {
  return libraryOver(await openIndex());
}

export async function openIndex(): Promise<SearchIndex> {
  const followed = followedIndexes.get(db()) ?? { index: new SearchIndex(), revision: 0n };
  followedIndexes.set(db(), followed);
  const wanted = await currentRevision();
  // A catch-up that was already running may have looked before the wanted change; the next one cannot have.
  for (let attempt = 0; attempt < 2 && followed.revision < wanted; attempt++) {
    await (followed.catchingUp ??= catchUp(followed).finally(() => (followed.catchingUp = undefined)));
  }
  followIndex(followed.index);
  return followed.index;
}
