import "server-only";
import type { Page } from "@/lib/contracts/list";
import type { PeopleQuery, Person } from "@/lib/contracts/people";
import { newestActivityFirst, readActivityCursor, type Activity, activityCursor } from "./activity";
import { matchingActivity, newestMatches } from "./matching-activity";
import { readSearch } from "./read-search";
import { recentActivity } from "./recent-activity";
import { summarisePeople } from "./summarise-people";

/** Each person is listed once, where their newest row falls. A page may hold fewer than `limit` and still have a next. */
export async function listPeople({ q, cursor, limit }: PeopleQuery): Promise<Page<Person>> {
  const search = await readSearch(q);
  const from = readActivityCursor(cursor);
  const take = limit + 1;
  const { activities, horizon } = merge(
    await (search ? matchingActivity(search, from, take) : recentActivity(from, take)),
    take,
  );
  const keys = activities.map(({ key }) => key);
  const people = await summarisePeople(keys);
  const matchedAt = search ? await newestMatches(search, keys) : null;
  const listed = activities.flatMap((activity) => {
    const person = people.get(activity.key);
    if (!person) return [];
    const newest = matchedAt?.get(activity.key) ?? new Date(person.lastActiveAt);
    // Someone who was active a moment ago belongs on the first page, though their new row was not yet read.
    return cursor === undefined || newest <= activity.at ? { activity, person } : [];
  });
  const end = listed.length > limit ? listed[limit - 1]?.activity : horizon;
  return { items: listed.slice(0, limit).map(({ person }) => person), nextCursor: end ? activityCursor(end) : null };
}

/** Each person's newest activity, down to where the first table with more rows left off. */
function merge(tables: Activity[][], take: number): { activities: Activity[]; horizon?: Activity } {
  const [horizon] = tables.flatMap((rows) => rows[take - 1] ?? []).sort(newestActivityFirst);
  const newest = new Map<string, Activity>();
  for (const activity of tables.flat().sort(newestActivityFirst)) {
    if (horizon && newestActivityFirst(activity, horizon) > 0) break;
    if (!newest.has(activity.key)) newest.set(activity.key, activity);
  }
  return { activities: [...newest.values()], horizon };
}
