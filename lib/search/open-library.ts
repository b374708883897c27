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
const unpublishedIndexes = sharedInstance("unpublished-indexes", () => new WeakMap<object, Followed>());

const currentRevision = sharedRead(async () => {
  const latest = await db().articleChange.findFirst({ orderBy: { revision: "desc" }, select: { revision: true } });
  return latest?.revision ?? 0n;
});

/** The library, with every article change that was committed before the call. */
export async function openLibrary(): Promise<Library> {
  return libraryOver(await openIndex());
}

export async function openIndex(): Promise<SearchIndex> {
  const index = await upToDate(followedIndexes, true);
  followIndex(index);
  return index;
}

/** For the console's search, which builds it at its first use. No turn reads it. */
export function openUnpublishedIndex(): Promise<SearchIndex> {
  return upToDate(unpublishedIndexes, false);
}

async function upToDate(indexes: WeakMap<object, Followed>, published: boolean): Promise<SearchIndex> {
  const followed: Followed = indexes.get(db()) ?? { index: new SearchIndex(), revision: 0n, published };
  indexes.set(db(), followed);
  const wanted = await currentRevision();
  // A catch-up that was already running may have looked before the wanted change; the next one cannot have.
  for (let attempt = 0; attempt < 2 && followed.revision < wanted; attempt++) {
    await (followed.catchingUp ??= catchUp(followed).finally(() => (followed.catchingUp = undefined)));
  }
  return followed.index;
}
